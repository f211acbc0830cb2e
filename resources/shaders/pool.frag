#version 330
// Flood It's board: blocks that stand in a pool, and the water among them.

// The two maps have a texel for each tile, and a border of one for the pool's wall.
uniform sampler2D tiles;    // a column and a row of the sheet, and how far the block has sunk
uniform sampler2D water;    // its level and its depth
uniform sampler2D sheet;    // each look of each colour, pixel for pixel
uniform sampler2D ripples;  // two nets of light, and a slow swell
uniform vec3 tints[4];      // the water's colour before the first of three waves, and after each
uniform vec3 fronts;        // how many tiles each has come from the corner
uniform vec3 sharpness;     // one over the width of each one's crest
uniform vec2 map_corner;
uniform vec2 map_size;
uniform float tile;  // in pixels
uniform float unit;  // pixels in an interface unit
uniform float time;

in vec2 place;

out vec4 pixel;

const vec3 FOAM = vec3(0.97, 0.99, 1.0);
const vec3 WET_SAND = vec3(0.72, 0.6, 0.42);
const vec3 SHADED_SAND = vec3(0.2, 0.16, 0.17);
const vec2 SUN = vec2(0.09, 0.17);  // how far a shadow falls, in tiles

#include shapes.glsl

// Nearly a sine, for much less.
vec2 sway(vec2 turns) {
    vec2 x = fract(turns) * 2.0 - 1.0;
    return 4.0 * x * (1.0 - abs(x));
}

void main() {
    vec2 here = (place - map_corner) / tile;
    vec2 cell = floor(here);
    vec3 block = texelFetch(tiles, ivec2(cell), 0).rgb;

    // Easing the blend between four tiles rounds the shore's corners, inner and outer alike.
    vec2 between = smoothstep(0.08, 0.92, fract(here - 0.5));
    float level = texture(water, (floor(here - 0.5) + between + 0.5) / map_size).r;
    vec2 sunward = texture(water, (here - SUN) / map_size).rg;

    vec2 spot = place / (unit * 250.0);
    vec2 bend = sway(spot.yx * 3.9 + time * vec2(0.17, 0.13));
    vec3 ripple = texture(ripples, spot + bend * 0.016 + time * vec2(-0.007, -0.005)).rgb;
    vec2 swell = sway(ripple.b * 1.6 + time * vec2(0.16, 0.31));

    float ragged = (min(ripple.r, 0.8) - 0.5) * 0.08 + swell.y * 0.07;
    vec3 passed = (fronts - length(here - 1.5)) * sharpness + ragged;
    vec3 turned = clamp(passed * 25.0, 0.0, 1.0);
    vec3 tint = mix(mix(mix(tints[0], tints[1], turned.x), tints[2], turned.y), tints[3], turned.z);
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
    float covered = clamp(inside + 0.5, 0.0, 1.0);
    vec3 colour = mix(mix(WET_SAND, SHADED_SAND, ramp(0.45, 0.0, level)), wet, covered);

    // A block that sinks draws in toward its foot, and the water closes over it.
    vec2 within = (here - cell - vec2(0.5, 0.7)) * (1.0 + block.b * 0.7) + vec2(0.5, 0.7);
    vec2 texel = (floor(block.rg * 255.0 + 0.5) + clamp(within, 0.001, 0.999)) * tile;
    vec4 art = texelFetch(sheet, ivec2(texel), 0);
    float beyond = step(0.5, max(abs(within.x - 0.5), abs(within.y - 0.5)));
    art *= 1.0 - min(block.b * 8.0, 1.0) * max(covered, beyond);
    pixel = vec4(colour * (1.0 - art.a) + art.rgb, 1.0);
}
