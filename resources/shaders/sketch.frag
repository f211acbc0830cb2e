#version 330
// A stand-in for relief.frag at a tenth of its cost: soft slopes, with no cliffs or shadows.

#include soil.glsl

uniform sampler2D surface;  // as in surface.glsl
uniform vec4 block;
uniform float row;

in vec2 place;

layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 places;

vec4 surface_at(float lift) {
    return texture(surface, (vec2(place.x, (place.y + lift) / row) - block.xy) / (block.zw - block.xy));
}

void main() {
    float lift = surface_at(0.0).y;
    vec4 ground = surface_at(lift);
    float light = 0.96 + clamp(ground.z * 0.3, -0.28, 0.14), bare = ground.w * 0.3;
    paint = vec4(SOIL * bare, (1.0 - bare) * 0.5) * light;
    places = vec4(0.0, lift / row, ground.x, 0.0);
}
