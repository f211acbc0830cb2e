#version 330

in vec2 place;
flat in vec2 half_size;
flat in vec4 fill;
flat in vec3 style;

out vec4 pixel;

void main() {
    vec2 beyond = abs(place) - half_size + style.x;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - style.x;
    if (style.y > 0.0) outside = abs(outside + style.y / 2.0) - style.y / 2.0;
    pixel = fill * clamp(0.5 - outside / style.z, 0.0, 1.0);
}
