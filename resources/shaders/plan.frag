#version 330
// The ground from straight above: each point's height and lift.

#define HEX 0
#include surface.glsl

in vec2 place;

out vec4 pixel;

vec2 climb(Corners corners, vec4 cell, float feet, vec4 weight) {
    Step it = step_to(corners, cell, feet, weight);
    float up = dot(weight, it.upper);
    // The lift grows on the lower cell's side alone, and so slowly that the ground never folds over itself.
    vec2 sheer = vec2(ramp(0.38, 0.58, up), ramp(0.02, 0.52, up));
    return it.rise.xy * mix(vec2(walked(it, up), up), sheer, it.sheer);
}

void main() {
    Corners corners = corners_at(place, texture(grain, place / GRAIN_CELLS));
    vec4 weight = weights(corners.share);
    pixel.xy = climb(corners, corners.cells[0], corners.feet.x, weight)
        + climb(corners, corners.cells[1], corners.feet.y, weight)
        + climb(corners, corners.cells[2], corners.feet.z, weight)
        + climb(corners, corners.cells[3], corners.feet.w, weight);
    pixel.zw = vec2(0.0, 1.0);
}
