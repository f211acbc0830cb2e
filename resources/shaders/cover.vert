#version 330
// Covers the viewport. `place` runs over `area`: x, y, width and height, from the top-left corner.

uniform vec4 area;

in vec2 corner;

out vec2 place;

void main() {
    place = area.xy + (corner * vec2(0.5, -0.5) + 0.5) * area.zw;
    gl_Position = vec4(corner, 0.0, 1.0);
}
