#version 330
// Sprites and letters, one an instance, in pixels from the top-left corner.

uniform vec4 area;  // the part of the window that is being drawn

in vec2 corner;
in vec4 rect;  // centre and size
in vec4 region;  // on the texture
in vec4 colour;
in float angle;  // in degrees, clockwise

out vec2 place;
flat out vec4 tint;

void main() {
    place = region.xy + (corner * 0.5 + 0.5) * region.zw;
    tint = vec4(colour.rgb / 255.0, 1.0) * colour.a / 255.0;
    float across = cos(radians(angle)), down = sin(radians(angle));
    vec2 pixel = rect.xy + mat2(across, down, -down, across) * (corner * rect.zw / 2.0);
    gl_Position = vec4(((pixel - area.xy) / area.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
