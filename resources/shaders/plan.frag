#version 330
// The ground from straight above: each point's height and lift.

#define HEX 0
#include surface.glsl

in vec2 place;

out vec4 pixel;

vec2 climb(Corners corners, int corner, vec4 weight) {
    Step it = step_to(corners, corner, weight);
    float up = dot(weight, it.upper);
    // The lift grows on the lower cell's side alone, and so slowly that the ground never folds over itself.
    vec2 sheer = vec2(ramp(0.38, 0.58, up), ramp(0.01, 0.48, up));
    return it.rise.xy * mix(vec2(walked(it, up), up), sheer, it.sheer);
}

void main() {
    Corners corners = corners_at(place, texture(grain, place / GRAIN_CELLS));
    vec4 weight = weights(corners.share);
    pixel = vec4(0.0, 0.0, 0.0, 1.0);
    for (int corner = 0; corner < 4; corner++) pixel.xy += climb(corners, corner, weight);
}
