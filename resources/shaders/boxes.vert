#version 330
// Covers some boxes of a kept picture. All is in pixels from its top-left corner.

uniform vec2 picture_size;

in vec2 corner;
in vec4 box;  // left, top, right and bottom

out vec2 place;

void main() {
    place = mix(box.xy, box.zw, corner);
    gl_Position = vec4(place / picture_size * 2.0 - 1.0, 0.0, 1.0);
}
