#version 330
// The island and its sea. A software renderer pays for every fetch and every branch, so there are few.

#define HEX 0
#define CLIFFS 0

uniform sampler2D cells;   // land colour: red 0 is water, odd green floods next, odd blue is a hollow; alpha picks a shore
uniform sampler2D sea;     // water colour; alpha is how near the shore it is
uniform sampler2D shores;  // for each set of unlike neighbours: the distance to the shore, and the cell's bevel
uniform sampler2D waves;   // three kinds of tiling noise
#if CLIFFS
uniform sampler2D cliffs;  // red picks a tile of faces; green is whether the cell is atop a cliff
uniform sampler2D faces;   // for each set of neighbours that are too high: their rock and its shadow
#endif
uniform vec2 size;         // of the two maps, in cells
uniform vec2 origin;       // where the maps begin, so that the waves stay put when they move
uniform float wave_scale;  // the share of the noise that a cell spans
uniform float time;
uniform float sharpness;   // pixels a cell

in vec2 place;

out vec4 pixel;

const float ROW = 0.8660254;
const float TILE_SPAN = 1.25;
const vec3 FOAM = vec3(0.93, 0.98, 1.0);
const vec3 SAND = vec3(0.93, 0.85, 0.6);
const vec3 WASH = vec3(0.55, 0.9, 0.88);

float ramp(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

vec2 in_atlas(float choice, vec2 within) {
    float tile = floor(choice * 255.0 + 0.5);
    float row = floor(tile / 16.0);
    return (vec2(tile - row * 16.0, row) + within / TILE_SPAN + 0.5) / 16.0;
}

void main() {
#if HEX
    float rows = place.y / ROW;
    float upper = floor(rows - 0.5);
    float shift = fract(upper * 0.5);
    vec2 above = vec2(fract(place.x - shift) - 0.5, (rows - upper - 0.5) * ROW);
    vec2 below = vec2(fract(place.x + shift - 0.5) - 0.5, above.y - ROW);
    bool lower = dot(below, below) < dot(above, above);
    vec2 within = lower ? below : above;
    vec2 cell = lower ? vec2(floor(place.x + shift - 0.5), upper + 1.0) : vec2(floor(place.x - shift), upper);
    vec2 smoothly = vec2(place.x - 0.5 * zigzag(rows * 0.5 + 0.25), rows);
#else
    vec2 cell = floor(place);
    vec2 within = place - cell - 0.5;
    vec2 smoothly = place;
#endif
    ivec2 texel = ivec2(clamp(cell, vec2(0.0), size - 1.0));
    vec4 land = texelFetch(cells, texel, 0);
    vec4 water = texture(sea, smoothly / size);
    vec2 here = place + origin;
    vec3 noise = texture(waves, here * wave_scale + time * vec2(0.006, 0.002)).rgb;

    vec2 tile = texture(shores, in_atlas(land.a, within)).rg;
    float inland = tile.r - 0.25;

    float swell = zigzag(time * 0.22 + noise.b * 2.0);
    float surf = ramp(0.8, 1.0, zigzag(water.a * 3.0 - time * 0.3 + noise.b)) * water.a * (1.1 - water.a);
    float light = noise.r * swell * 0.2 + noise.g * (0.025 + water.a * 0.2) * (1.3 - swell) + surf * 0.55;
    vec3 wet = mix(water.rgb * (0.93 + noise.b * 0.14), FOAM, light);
    float lap = 0.06 + 0.17 * swell;
    float foam = max(clamp((lap - inland) * sharpness + 1.0, 0.0, 1.0) * 0.9, ramp(0.7, 0.0, inland) * 0.3);

    float hatch = step(0.25, fract(land.b * 127.5 + 0.1)) * ramp(0.55, 0.75, zigzag((here.x + here.y) * 2.0));
    vec3 dry = land.rgb * (tile.g * 0.5 + 0.75 - hatch * 0.42);
#if CLIFFS
    vec2 cliff = texelFetch(cliffs, texel, 0).rg;
    inland += cliff.g;  // a cliff has no beach
#endif
    dry = mix(dry, SAND, ramp(0.3, 0.14, inland) * 0.8);
    float ripple = zigzag(here.y * 2.0 + zigzag(here.x * 2.0) * 0.4 - time * 0.9);
    float shimmer = step(0.25, fract(land.g * 127.5 + 0.1)) * (0.2 + 0.6 * ramp(0.45, 0.7, ripple));
    dry = mix(dry, WASH, shimmer);
    dry = mix(dry, FOAM, clamp(0.5 - inland * sharpness, 0.0, 1.0));
    vec3 colour = land.r > 0.0 ? dry : mix(wet, FOAM, foam);
#if CLIFFS
    vec4 rock = texture(faces, in_atlas(cliff.r, within));
    colour = mix(colour, rock.rgb, rock.a);
#endif
    pixel = vec4(colour, 1.0);
}
