#version 330
// Rounded rectangles, one an instance, in pixels from the top-left corner.

uniform vec4 area;  // the part of the window that is being drawn

in vec2 corner;
in vec4 rect;
in vec4 colour;
in vec3 edge;  // corner radius, border width (0 fills it), softness

out vec2 place;
flat out vec2 half_size;
flat out vec4 fill;
flat out vec3 style;

void main() {
    half_size = rect.zw / 2.0;
    place = corner * (half_size + edge.z);
    fill = vec4(colour.rgb / 255.0, 1.0) * colour.a / 255.0;
    style = edge;
    vec2 pixel = rect.xy + half_size + place;
    gl_Position = vec4(((pixel - area.xy) / area.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
