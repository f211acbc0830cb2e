#version 330

uniform sampler2D atlas;
uniform vec3 shallows;

in vec2 in_atlas;
in float clear_of_water;
flat in vec2 state;

out vec4 pixel;

const vec4 SHADOW = vec4(0.02, 0.12, 0.16, 0.27);
const float LOST_AT = 5.0;  // feet under

#include light.glsl

void main() {
    vec4 plant = texture(atlas, in_atlas);
    float under = clamp(-clear_of_water * 8.0, 0.0, 1.0);
    vec4 sunk = vec4(plant.rgb * 0.3 + shallows * 0.22, 0.42 * max(1.0 + clear_of_water / LOST_AT, 0.0));
    float foam = max(1.0 - abs(clear_of_water) * 5.0, 0.0) * state.y;
    vec4 colour = mix(mix(vec4(plant.rgb, 1.0), sunk, under), vec4(1.0), foam * 0.85);
    colour = state.x > 0.5 ? SHADOW * (1.0 - state.y) : colour;
    pixel = vec4(lit(colour.rgb), colour.a * plant.a);
}
