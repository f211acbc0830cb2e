#version 330
// The land as it is seen, less its colour, which depends on the tide.

#define HEX 0
#include surface.glsl

uniform sampler2D sight;  // lift, shadow, and how shut in
uniform vec4 sight_area;
uniform vec2 sun;
uniform vec3 rock;
uniform float blur;    // a pixel, in cells
uniform float blocks;  // 1 if cliffs cannot be climbed

in vec2 place;

layout(location = 0) out vec4 paint;   // what is added to the ground's colour, and half what that is multiplied by
layout(location = 1) out vec4 places;  // the way to its place on the maps, its height, and its cliff's top or 0

const float BROW = 0.57, FOOT = 0.41;  // of a cliff, by how far up its step they are
const vec3 SKY = vec3(0.0, 0.03, 0.1);
const vec3 SOIL = vec3(0.6, 0.45, 0.28);

struct Ground {
    vec4 values;
    float bank;    // how far a bank faces the sun
    float face;    // how much of the pixel is rock
    float lip;     // likewise, the turf at its top
    float top;     // feet
    float down;    // from 0 at its brow to 1 at its foot
    vec2 outward;
};

void climb(inout Ground ground, Corners corners, vec4 cell, float feet, vec4 weight, vec4 nearer) {
    Step it = step_to(corners, cell, feet, weight);
    vec2 share = corners.share;
    vec2 outward = -TEXELS * vec2(
        mix(it.upper.y - it.upper.x, it.upper.w - it.upper.z, share.y),
        mix(it.upper.z - it.upper.x, it.upper.w - it.upper.y, share.x)
    );
    float up = dot(weight, it.upper), edge = blur * max(length(outward), 0.3) * 0.7;
    float over_foot = max(up, dot(nearer, it.upper)) - FOOT, under_brow = BROW - up;
    float down = clamp(under_brow / max(under_brow + over_foot, 1e-4), 0.0, 1.0);
    ground.values += it.rise * mix(walked(it, up), 1.0 - down, it.sheer);

    float bank = (1.0 - it.sheer) * bankness(it) * ramp(0.16, 0.3, up) * ramp(0.74, 0.58, up);
    ground.bank += bank * (dot(outward, sun) * 0.8 - 0.35 * max(outward.y, 0.0) - 0.15);
    float face = it.sheer * ramp(-edge, edge, min(over_foot, under_brow));
    ground.lip = max(ground.lip, it.sheer * ramp(BROW + 0.17, BROW + 0.05, up) * step(0.5, up));
    if (face > ground.face) {
        ground.face = face;
        ground.down = down;
        ground.outward = outward;
    }
    ground.top = max(ground.top, step(0.01, face) * feet);
}

float cell_edges(vec2 point) {
#if HEX
    const vec2 PAIR = vec2(1.0, 2.0 * ROW);
    vec2 even = mod(point + vec2(0.0, ROW / 2.0), PAIR) - PAIR / 2.0;
    vec2 odd = mod(point + vec2(0.5, -ROW / 2.0), PAIR) - PAIR / 2.0;
    vec2 within = abs(dot(even, even) < dot(odd, odd) ? even : odd);
    float out_to = max(within.x, dot(within, vec2(0.5, ROW)));
#else
    vec2 within = abs(fract(point) - 0.5);
    float out_to = max(within.x, within.y);
#endif
    return ramp(0.48 - blur, 0.5, out_to);
}

vec3 rock_colour(Ground ground, vec2 point) {
    vec2 outward = ground.outward / max(length(ground.outward), 1e-4);
    vec4 crags = texture(grain, vec2(point.x * 0.085 + point.y * 0.02, ground.values.x * 0.004 + point.y * 0.01));
    float bed = fract(ground.values.x / cliff * 0.9 + crags.r * 1.2);
    float seams = ramp(0.3, 0.0, bed) * 0.2 * max(outward.y, 0.0) + ramp(0.42, 0.25, crags.a) * 0.16;
    float light = 1.12 + 0.2 * dot(outward, sun) - 0.42 * ground.down - seams + (crags.g - 0.5) * 0.3;
    return rock * (light - 0.3 * max(-outward.y, 0.0));
}

void main() {
    vec3 seen = texture(sight, (place - sight_area.xy) / sight_area.zw).xyz;
    vec2 point = place + vec2(0.0, seen.x);
    vec4 noise = texture(grain, point / GRAIN_CELLS);
    Corners corners = corners_at(point, noise);
    vec2 share = corners.share;
    // A cliff that faces the eye shows more of itself, at the cost of the cell below.
    vec4 weight = weights(share), nearer = weights(share - vec2(0.0, 0.8 * bending * share.y * (1.0 - share.y)));
    Ground ground = Ground(vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, vec2(0.0));
    climb(ground, corners, corners.cells[0], corners.feet.x, weight, nearer);
    climb(ground, corners, corners.cells[1], corners.feet.y, weight, nearer);
    climb(ground, corners, corners.cells[2], corners.feet.z, weight, nearer);
    climb(ground, corners, corners.cells[3], corners.feet.w, weight, nearer);

    float shade = max(seen.y * 0.36, seen.z * 0.3) * bending;
    float light = 1.0 + clamp(ground.values.z * 0.3, -0.3, 0.14) + clamp(ground.bank * 0.26, -0.3, 0.13);
    light += ((noise.b - 0.5) * 0.16 + (noise.a - 0.5) * 0.07) * bending + ground.lip * 0.12;
    light *= (1.0 - shade) * (1.0 - cell_edges(point) * mix(0.14, 0.075, bending));
    paint = vec4(SKY * max(1.0 - light, 0.0) * 1.6, light);
    paint = mix(paint, vec4(SOIL * light, 0.0), ground.values.w * (0.15 + 0.4 * noise.a));
    // A steep place that can be walked is only a scar in the turf.
    vec3 stone = rock_colour(ground, point) * (1.0 - shade * 0.4);
    paint = mix(paint, vec4(stone, 0.0), ground.face * mix(0.62, 1.0, blocks));
    paint.a *= 0.5;
    places = vec4(corners.place - vec2(place.x, place.y / ROW), ground.values.x, ground.top);
}
