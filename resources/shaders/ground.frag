#version 330
// The island and its sea. A software renderer pays for every fetch and every branch, so there are few.

#define HEX 0

uniform sampler2D cells;   // land colour, with water as red 0 and a hollow as odd blue; alpha picks a shore tile
uniform sampler2D sea;     // water colour; alpha is how near the shore it is
uniform sampler2D shores;  // for each set of unlike neighbours: the distance to the shore, and the cell's bevel
uniform sampler2D waves;   // three kinds of tiling noise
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

float ramp(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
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
    vec4 land = texelFetch(cells, ivec2(clamp(cell, vec2(0.0), size - 1.0)), 0);
    vec4 water = texture(sea, smoothly / size);
    vec2 here = place + origin;
    vec3 noise = texture(waves, here * wave_scale + time * vec2(0.006, 0.002)).rgb;

    float unlike = floor(land.a * 255.0 + 0.5);
    float tile_row = floor(unlike / 16.0);
    vec2 tile = texture(shores, (vec2(unlike - tile_row * 16.0, tile_row) + within / TILE_SPAN + 0.5) / 16.0).rg;
    float inland = tile.r - 0.25;

    float swell = zigzag(time * 0.22 + noise.b * 2.0);
    float surf = ramp(0.8, 1.0, zigzag(water.a * 3.0 - time * 0.3 + noise.b)) * water.a * (1.1 - water.a);
    float light = noise.r * swell * 0.2 + noise.g * (0.025 + water.a * 0.2) * (1.3 - swell) + surf * 0.55;
    vec3 wet = mix(water.rgb * (0.93 + noise.b * 0.14), FOAM, light);
    float lap = 0.06 + 0.17 * swell;
    float foam = max(clamp((lap - inland) * sharpness + 1.0, 0.0, 1.0) * 0.9, ramp(0.7, 0.0, inland) * 0.3);

    float hatch = step(0.25, fract(land.b * 127.5 + 0.1)) * ramp(0.55, 0.75, zigzag((here.x + here.y) * 2.0));
    vec3 dry = land.rgb * (tile.g * 0.5 + 0.75 - hatch * 0.42);
    dry = mix(dry, SAND, ramp(0.3, 0.14, inland) * 0.8);
    dry = mix(dry, FOAM, clamp(0.5 - inland * sharpness, 0.0, 1.0));
    pixel = vec4(land.r > 0.0 ? dry : mix(wet, FOAM, foam), 1.0);
}
