#version 330
// Colours the land by the tide, and lays the sea over it. A software renderer pays for every fetch, so there are few.

uniform sampler2D paint;    // these two are relief.frag's
uniform sampler2D places;
uniform vec2 span;          // of those, in cells
uniform sampler2D water;    // how wet, whether it floods next, whether it is a hollow, and how near to land
uniform vec4 water_block;   // its left, top, right and bottom, in columns and rows
uniform float row;          // a row's height
uniform sampler2D scales;   // by height from the water: the land's colour, and below that the sea's, with its clearness
uniform sampler2D waves;    // three kinds of tiling noise
uniform float wave_scale;   // the share of the noise that a cell spans
uniform vec3 tide;          // feet: the water's level, the peak, and the highest step ashore
uniform vec3 ocean;
uniform vec3 shallows;
uniform vec3 sand;
uniform float time;

in vec2 place;

out vec4 pixel;

const vec3 FOAM = vec3(0.95, 0.99, 1.0);
const vec3 WEED = vec3(0.3, 0.66, 0.45);
const vec3 OCHRE = vec3(1.0, 0.66, 0.22);

#include shapes.glsl
#include light.glsl

void main() {
    vec4 land = texture(paint, place / span);
    vec4 found = texture(places, place / span);
    vec2 cell = vec2(place.x, place.y / row) + found.xy;
    vec4 state = texture(water, (cell - water_block.xy) / (water_block.zw - water_block.xy));
    vec3 noise = texture(waves, place * wave_scale + time * vec2(0.006, 0.002)).rgb;
    float above = found.z - tide.x, near = state.a, light = land.a * 2.0, face = fract(max(found.w, 0.0)) / 0.9;

    // How far out to sea it is, in cells. On a cliff the water stands at its own level instead.
    float swell = zigzag(time * 0.22 + noise.b * 2.0);
    float out_to_sea = state.r - 0.5 + (swell - 0.7) * 0.07;
    float crisp = 1.0 / (fwidth(state.r) + 0.008);
    float wet = clamp(out_to_sea * crisp + 0.5, 0.0, 1.0);
    wet = mix(wet, ramp(0.5, -0.9, above) * step(0.3, state.r), face);
    vec4 scale = texture(scales, vec2(above / tide.y * 0.5 + 0.5, wet > 0.7 ? 0.75 : 0.25));

    // Sand is where one can step ashore, so a cliff turns to beach as the sea climbs it.
    float is_low = ramp(tide.z + 0.6, tide.z + 0.1, above + floor(max(found.w, 0.0)) * 0.25);
    float beach = is_low * ramp(-2.5, -1.0, above) * clamp((state.r * (0.7 + noise.b) - 0.04) * crisp * 0.6 + 0.3, 0.0, 1.0);
    float hollow = ramp(0.4, 0.6, state.b);
    float hatch = ramp(0.6, 0.85, zigzag((place.x + place.y) * 1.9));
    vec3 dry = mix(scale.rgb, OCHRE, hollow * 0.45) * (1.0 - hollow * hatch * 0.24) * light + land.rgb;
    dry = mix(dry, sand * ((light + land.g * 1.2) * 0.42 + 0.62 + face * 0.08 - ramp(0.3, 0.5, state.r) * 0.1), beach);
    float ripple = zigzag(place.y * 2.2 + zigzag(place.x * 1.8) * 0.4 - time * 0.9);
    float warning = ramp(0.42, 0.55, state.g / max(1.0 - state.r, 0.3));
    dry = mix(dry, shallows * 0.55 + 0.42, warning * (0.2 + 0.58 * ramp(0.5, 0.75, ripple)));

    float drowned = ramp(0.0, 2.5, found.z);
    vec3 deep = mix(mix(ocean, scale.rgb, drowned), shallows, near * near * 0.78 + near * 0.1);
    vec3 bed = (mix(sand, WEED, ramp(2.0, 6.0, found.z)) * light + land.rgb) * (shallows * 0.75 + 0.3);
    vec3 sea = mix(deep * (0.93 + noise.b * 0.14), bed, scale.a * drowned * (1.0 - 0.4 * face)) * mix(1.0, light, (0.3 + 0.4 * near) * (1.0 - face));
    float surf = ramp(0.82, 1.0, zigzag(near * 2.6 - time * 0.3 + noise.b)) * near * (1.05 - near);
    surf *= ramp(0.25, 0.5, swell);
    float glint = noise.r * swell * 0.24 + noise.g * (0.02 + near * 0.16) * (1.3 - swell) + surf * 1.3;
    float lace = (noise.g - 0.4) * 0.3 * state.b * ramp(0.0, -2.0, above);  // a wave in a hollow is broken water
    float foam = clamp((0.15 + 0.13 * swell + lace - out_to_sea) * crisp * 0.6 + 0.3, 0.0, 1.0);
    foam = max(foam, ramp(0.46, 0.1, out_to_sea) * 0.4);
    foam *= found.w == 0.0 ? 1.0 : ramp(-6.0, -3.0, above);
    foam = mix(foam, ramp(-5.0, -3.0, above) * ramp(1.0, 0.85, state.r), face);
    sea = mix(sea, FOAM, max(glint, foam * 0.92));

    pixel = vec4(lit(mix(dry, sea, wet)), 1.0);
}
