#version 330
// What relief.frag would give where there is no land.

layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 places;

void main() {
    paint = vec4(0.0, 0.0, 0.0, 0.5);
    places = vec4(0.0);
}
