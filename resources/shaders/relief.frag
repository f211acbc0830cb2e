#version 330
// The land as it is seen, less its colour, which depends on the tide.

#define HEX 0
#include surface.glsl
#include soil.glsl

uniform sampler2D sight;  // lift, shadow, and how shut in
uniform vec4 sight_area;
uniform vec2 sun;
uniform vec3 rock;
uniform float blur;    // a pixel, in cells

in vec2 place;

layout(location = 0) out vec4 paint;   // what is added to the ground's colour, and half what that is multiplied by
// The way to its place on the maps; its height; and whole quarter feet up to its cliff's top, plus its share of rock.
// Below a cliff, that last is negative.
layout(location = 1) out vec4 places;

const vec3 SKY = vec3(0.0, 0.09, 0.17);
const vec3 LIP = vec3(0.98, 0.92, 0.72);

struct Ground {
    float blur;    // a pixel, in cells, which is more where the ground falls away
    vec4 values;
    float bank;    // how far a bank faces the sun
    float face;    // how much of the pixel is rock
    float lip;     // likewise, the pale edge at its top
    float top;     // feet
    float down;    // from 0 at its brow to 1 at its foot
    vec2 outward;
    float toward;  // whether it is by a cliff that faces the eye
    float beside;  // or by any
};

void climb(inout Ground ground, Corners corners, int corner, vec4 weight, vec4 nearer) {
    Step it = step_to(corners, corner, weight);
    vec2 share = corners.share;
    vec2 outward = -TEXELS * vec2(
        mix(it.upper.y - it.upper.x, it.upper.w - it.upper.z, share.y),
        mix(it.upper.z - it.upper.x, it.upper.w - it.upper.y, share.x)
    );
    // `up` runs from 0 at the lower cell's centre to 1 at the upper's, and so by `pace` in a cell's width.
    float up = dot(weight, it.upper), pace = max(length(outward), 0.8), edge = ground.blur * pace * 0.7;
    float leaning = max(dot(nearer, it.upper) - up, 0.0);
    float over_foot = up + leaning - 0.5 + 0.11 * pace, under_brow = 0.5 + 0.14 * pace - up;
    under_brow += 0.06 * max(-outward.y, 0.0) * bending;  // the far side is foreshortened, but must show
    float down = clamp(under_brow / max(under_brow + over_foot, 1e-4), 0.0, 1.0);
    ground.values += it.rise * mix(walked(it, up), 1.0 - down, it.sheer);

    float bank = ramp(-2.0 * edge, 2.0 * edge, min(over_foot - 0.5 * leaning, under_brow));
    float facing = (dot(outward, sun) - 0.35 * max(outward.y, 0.0)) / pace - 0.1;
    ground.bank += bank * mix(bankness(it), 1.0 - blocks, it.sheer) * facing;
    // A cliff is rock all round. A terrace shows bare earth only toward the eye.
    float face = it.sheer * ramp(-edge, edge, min(over_foot, under_brow));
    face *= max(blocks, ramp(0.25, 0.6, outward.y / pace) * bending);
    ground.lip = max(ground.lip, it.sheer * ramp(-0.07 * pace - edge, edge - 0.07 * pace, under_brow) * step(0.5, up));
    ground.toward = max(ground.toward, it.sheer * ramp(0.0, 0.01, leaning));
    ground.beside = max(ground.beside, it.sheer * step(0.001, up) * step(up, 0.5));
    if (face > ground.face) {
        ground.face = face;
        ground.down = down;
        ground.outward = outward / pace;
    }
    ground.top = max(ground.top, step(0.01, face) * corners.feet[corner]);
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
    vec2 outward = ground.outward;
    vec4 crags = texture(grain, vec2(point.x * 0.075 + point.y * 0.02, ground.values.x * 0.002 + point.y * 0.01));
    float bed = abs(fract(ground.values.x / cliff * 0.6 + crags.r * 0.5) - 0.5);
    float seams = ramp(0.22, 0.05, bed) * 0.16 * max(outward.y, 0.0) + ramp(0.4, 0.25, crags.a) * 0.13;
    float light = 1.42 + 0.16 * dot(outward, sun) - 0.5 * ground.down - seams + (crags.g - 0.5) * 0.25;
    light -= 0.28 * max(-outward.y, 0.0) + 0.2 * max(-outward.x, 0.0);
    // A cliff's foot is dark, since to some eyes red rock is as grass.
    return rock * light * (1.0 - 0.5 * blocks * ramp(0.45, 0.85, ground.down));
}

void main() {
    vec3 seen = texture(sight, (place - sight_area.xy) / sight_area.zw).xyz;
    vec2 point = place + vec2(0.0, seen.x);
    vec4 noise = texture(grain, point / GRAIN_CELLS);
    Corners corners = corners_at(point, noise);
    // A cliff that faces the eye shows more of itself, at the cost of the cell below.
    vec2 share = corners.share, lean = vec2(0.0, 0.9 * bending * share.y * (1.0 - share.y));
    vec4 weight = weights(share), nearer = weights(share - lean);
    Ground ground = Ground(max(blur, abs(dFdy(point.y))), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, vec2(0.0), 0.0, 0.0);
    for (int corner = 0; corner < 4; corner++) climb(ground, corners, corner, weight, nearer);

    float shade = max(seen.y * 0.38, seen.z * 0.28) * bending;
    float light = 1.0 + clamp(ground.values.z * mix(0.24, 0.42, blocks), -0.2, 0.11) + clamp(ground.bank * 0.2, -0.22, 0.13);
    light += ((noise.b - 0.5) * 0.13 + (noise.a - 0.5) * 0.05) * bending;
    float lines = mix(0.16, min(0.0036 / blur, 0.075), bending);
    light *= (1.0 - shade) * (1.0 - cell_edges(point) * lines);
    paint = vec4(SKY * max(1.0 - light, 0.0), light);
    paint = mix(paint, vec4(SOIL * light, 0.0), ground.values.w * (0.05 + 0.6 * noise.a));
    paint = mix(paint, vec4(LIP * (1.0 - shade), 0.0), ground.lip * mix(0.3 * ground.toward, 0.6, blocks));
    vec3 stone = rock_colour(ground, point) * (1.0 - shade * 0.3);
    paint = mix(paint, vec4(stone, 0.0), ground.face);
    paint.a *= 0.5;
    float to_top = clamp(floor((ground.top - ground.values.x) * 4.0), 0.0, 100.0);
    vec2 way = corners.place - lean * ground.toward - vec2(place.x, place.y / ROW);
    places = vec4(way, ground.values.x, ground.face > 0.01 ? to_top + ground.face * 0.9 : -ground.beside);
}
