#version 330
// Where Flood It's pool lies: an islet in the sea. Lengths are in interface units from the pool's centre.

// The wall is left out, straight, or winding: 0, 1 or 2.
#define WALL 0
#define HEX 0

uniform sampler2D ripples;  // two nets of light, a slow swell, and crests
uniform vec2 centre;        // in pixels
uniform float unit;         // pixels in an interface unit
uniform vec2 pool;          // half its size
uniform vec2 islet;         // half its size
uniform float rounding;     // the radius of the islet's corners
uniform float time;

in vec2 place;

out vec4 pixel;

const vec3 DEEP = vec3(0.07, 0.27, 0.56);
const vec3 BLUE = vec3(0.09, 0.47, 0.76);
const vec3 SHALLOWS = vec3(0.36, 0.86, 0.89);
const vec3 FOAM = vec3(0.96, 0.99, 1.0);
const vec3 SAND = vec3(0.95, 0.87, 0.64);
const vec3 WET_SAND = vec3(0.8, 0.69, 0.47);
const vec3 GRASS = vec3(0.47, 0.77, 0.36);
const vec3 DARK_GRASS = vec3(0.27, 0.62, 0.31);

#include shapes.glsl

// How much of the pixel is within an edge that lies so far outside it.
float within(float outside) {
    return clamp(0.5 - outside * unit, 0.0, 1.0);
}

float outside_box(vec2 point, vec2 half_size, float radius) {
    vec2 past = abs(point) - half_size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

#if WALL
#include pool_wall.glsl
#endif

void main() {
    vec2 here = (place - centre) / unit;
    vec4 fixed_noise = texture(ripples, here / 640.0 + 0.3);
    vec4 ripple = texture(ripples, here / 330.0 + time * vec2(0.008, 0.002));

    // Site.offshore does the same, to plant the islet.
    float from_pool = outside_box(here, pool, 0.0);
    float bays = (fixed_noise.b - 0.5) * ramp(14.0, 110.0, from_pool);
    float offshore = outside_box(here, islet, rounding) + bays * 62.0;

    float shelf = ramp(190.0, 20.0, offshore);
    vec3 sea = mix(DEEP, BLUE, shelf * shelf * 0.9 + ripple.b * 0.14);
    float shallow = ramp(48.0, 0.0, offshore);
    sea = mix(sea, SHALLOWS, shallow * shallow);
    float surf = ramp(0.8, 0.9, zigzag(offshore / 15.0 + time * 0.22)) * ramp(34.0, 8.0, offshore);
    float light = surf * ramp(0.38, 0.55, ripple.b) * 0.75 + ramp(0.34, 0.16, ripple.r) * shallow * 0.22;
    light += ramp(0.84, 0.92, ripple.a) * (1.0 - shallow) * 0.3;
    float lap = 3.0 + 3.0 * zigzag(time * 0.2 + fixed_noise.b * 3.0);
    sea = mix(sea, FOAM, max(light, within(offshore - lap)));

    vec3 land = mix(SAND, WET_SAND, ramp(-9.0, -1.0, offshore)) * (0.97 + fixed_noise.g * 0.04);
    float lawn = offshore + 25.0 + (fixed_noise.g - 0.6) * 7.0;
    vec3 grass = mix(GRASS, DARK_GRASS, ramp(0.3, 0.9, fixed_noise.b) * 0.6 + ramp(-7.0, 0.0, lawn) * 0.4);
    land *= 1.0 - 0.14 * ramp(4.0, 0.0, lawn);
    land = mix(land, grass * (0.96 + min(fixed_noise.r, 0.7) * 0.08), within(lawn));

    vec3 colour = mix(sea, land, within(offshore));
#if WALL
    colour = walled(colour, here, texture(ripples, here / 70.0).b);
#endif
    pixel = vec4(colour, 1.0);
}
