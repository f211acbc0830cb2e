#version 330
// Flood It's board: blocks that stand in a pool, and the water among them.

#define HEX 0
// Whether the pool is anything but a rectangle. What lies outside it is then left as it is.
#define WINDING 0
#define WATERS 1

uniform sampler2D tiles;    // a column and a row of the sheet, and how far the block has sunk
uniform sampler2D water;    // its level and its depth, the second water's level, and whether this is the pool
uniform sampler2D sheet;    // each look of each tile, pixel for pixel
uniform sampler2D ripples;  // two nets of light, and a slow swell
uniform vec3 tints[4 * WATERS];  // a water's colour before the first of three waves, and after each
uniform vec3 fronts[WATERS];     // how many tiles each has come from the spring
uniform vec3 sharpness[WATERS];  // one over the width of each one's crest
uniform vec2 springs[WATERS];
uniform vec2 block_size;  // on the sheet
uniform float unit;  // pixels in an interface unit
uniform float time;

in vec2 place;

out vec4 pixel;

const vec3 FOAM = vec3(0.97, 0.99, 1.0);
const vec3 WET_SAND = vec3(0.72, 0.6, 0.42);
const vec3 SHADED_SAND = vec3(0.2, 0.16, 0.17);
const vec3 MORTAR = vec3(0.3, 0.26, 0.26);
const vec3 BORDER = vec3(0.05, 0.1, 0.2);
const vec2 SUN = vec2(0.09, 0.17);  // how far a shadow falls, in tiles

#include shapes.glsl
#include lattice.glsl

#if WATERS == 2
#define OWN(first, second) mix(first, second, is_second)
#else
#define OWN(first, second) first
#endif

// Nearly a sine, for much less.
vec2 sway(vec2 turns) {
    vec2 x = fract(turns) * 2.0 - 1.0;
    return 4.0 * x * (1.0 - abs(x));
}

#if HEX
// A level among three hexagons. By the nearest alone their corners would be sharp, and by all three, gone.
float blended(vec3 shares, vec3 levels) {
    vec3 wet = shares * levels;
    vec3 dry = shares - wet;
    vec2 pulls = vec2(most(wet) + dot(wet, wet) * 0.5, most(dry) + dot(dry, dry) * 0.5);
    return smoothstep(0.08, 0.92, pulls.x / (pulls.x + pulls.y));
}

// The water's map at a place. Its last number becomes how many pixels inside the pool that is.
vec4 water_at(vec2 here) {
    Among three = among(here);
    vec3 across = (three.columns + 0.5) / map_size.x;
    vec3 down = (three.rows + 0.5) / map_size.y;
    mat4x3 its = transpose(mat3x4(
        texture(water, vec2(across.x, down.x)),
        texture(water, vec2(across.y, down.y)),
        texture(water, vec2(across.z, down.z))
    ));
    vec3 shares = three.shares;
    float in_pool = (most(shares * its[3]) - most(shares - shares * its[3])) * pitch.x * 0.5;
    return vec4(blended(shares, its[0]), dot(shares, its[1]), blended(shares, its[2]), in_pool);
}
#else
// Easing the blend between four tiles rounds the shore's corners, inner and outer alike.
vec4 water_at(vec2 here) {
    vec2 between = smoothstep(0.08, 0.92, fract(here - 0.5));
    return texture(water, (floor(here - 0.5) + between + 0.5) / map_size);
}
#endif

void main() {
    float tile = pitch.x;
    vec2 here = (place - map_corner) / pitch;
    vec2 cell = cell_at(here);
    vec4 levels = water_at(here);
#if HEX
    if (levels.a <= 0.0) discard;
    vec2 sunward = water_at(here - SUN).rg;
#else
#if WINDING
    if (texelFetch(water, ivec2(cell), 0).a == 0.0) discard;
#endif
    vec2 sunward = texture(water, (here - SUN) / map_size).rg;
#endif
    vec3 block = texelFetch(tiles, ivec2(cell), 0).rgb;
    float level = levels.r;
#if WATERS == 2
    float lead = levels.b * 2.0 - level;  // of the second water over the first
    float is_second = step(0.0, lead);
#endif

    vec2 spot = place / (unit * 250.0);
    vec2 bend = sway(spot.yx * 3.9 + time * vec2(0.17, 0.13));
    vec3 ripple = texture(ripples, spot + bend * 0.016 + time * vec2(-0.007, -0.005)).rgb;
    vec2 swell = sway(ripple.b * 1.6 + time * vec2(0.16, 0.31));

    float ragged = (min(ripple.r, 0.8) - 0.5) * 0.08 + swell.y * 0.07;
    float radius = length((here - OWN(springs[0], springs[1])) * TO_TILES);
    vec3 passed = (OWN(fronts[0], fronts[1]) - radius) * OWN(sharpness[0], sharpness[1]) + ragged;
    vec3 turned = clamp(passed * 25.0, 0.0, 1.0);
    vec3 tint = mix(OWN(tints[0], tints[4]), OWN(tints[1], tints[5]), turned.x);
    tint = mix(mix(tint, OWN(tints[2], tints[6]), turned.y), OWN(tints[3], tints[7]), turned.z);
    vec3 crests = turned * max(1.0 - abs(passed), 0.0);
    float crest = max(crests.x, max(crests.y, crests.z));

    float depth = sunward.g * (0.75 + ripple.b * 0.5);
    vec3 wet = mix(mix(tint, FOAM, 0.2), tint * mix(vec3(0.93, 0.95, 1.0), tint, 0.14), depth);
    float shadow = ramp(0.86, 0.66, sunward.r);
    vec2 threads = clamp((0.37 - ripple.rg) * 4.5, 0.0, 1.0);
    float light = dot(threads * threads, vec2(0.3 + swell.x * 0.17, 0.13 - swell.x * 0.12));
    light += ramp(0.8, 0.1, ripple.r) * 0.1;
    wet *= 1.0 - shadow * vec3(0.24, 0.22, 0.15);
    wet += light * (1.0 - shadow * 0.6) * (vec3(0.84, 0.86, 0.88) - tint * 0.3);

    float inside = (level - 0.42) * tile * 0.56;  // about how many pixels from the shore
    float lap = clamp(tile * 0.135, 1.3, 4.0 * unit + tile * 0.05);
    lap *= 1.0 + (swell.y + 0.6 - ripple.g) * 0.16;
    float foam = max(clamp(lap - inside + 0.5, 0.0, 1.0) * 0.92, ramp(0.98, 0.6, level) * 0.22);
    wet = mix(wet, mix(FOAM, tint, shadow * 0.16), max(foam, min(crest * crest * 1.4, 1.0)));
#if WATERS == 2
    // Where the two meet, each has its foam, with a dark line between.
    float from_border = abs(lead) / max(level, 0.01) * tile * 0.28;
    float half_line = clamp(tile * 0.045, 0.8, 2.5 * unit);
    wet = mix(wet, FOAM, clamp(half_line + lap * 0.55 - from_border + 0.5, 0.0, 1.0) * 0.92);
    wet = mix(wet, BORDER, clamp(half_line - from_border + 0.5, 0.0, 1.0));
#endif
    float covered = clamp(inside + 0.5, 0.0, 1.0);
    vec3 colour = mix(mix(WET_SAND, SHADED_SAND, ramp(0.45, 0.0, level)), wet, covered);
#if HEX
    colour = mix(MORTAR, colour, min(levels.a, 1.0));
#endif

    // A block that sinks draws in toward its foot, and the water closes over it.
    vec2 from_foot = (here - centre_of(cell)) * pitch / block_size - vec2(0.0, 0.2);
    vec2 within = from_foot * (1.0 + block.b * 0.7) + vec2(0.5, 0.7);
    vec2 texel = (floor(block.rg * 255.0 + 0.5) + clamp(within, 0.001, 0.997)) * block_size + 0.001;
    vec4 art = texelFetch(sheet, ivec2(texel), 0);
    float beyond = step(0.5, max(abs(within.x - 0.5), abs(within.y - 0.5)));
    art *= 1.0 - min(block.b * 8.0, 1.0) * max(covered, beyond);
    pixel = vec4(colour * (1.0 - art.a) + art.rgb, 1.0);
}
