// Finds the four cells around a point of the plane, and how much each counts there.

uniform sampler2D surface;  // a cell's height in feet, its lift, how far it faces the sun, and if it is reshaped
uniform sampler2D grain;
uniform vec4 block;         // the map's left, top, right and bottom, in columns and rows
uniform float cliff;        // feet: a higher step is one, or if none blocks, a terrace is this high
uniform float blocks;       // 1 if cliffs cannot be climbed
uniform float bending;      // 0 keeps cells' edges straight

const float ROW = HEX == 1 ? 0.8660254 : 1.0;
const vec2 TEXELS = vec2(HEX == 1 ? 2.0 : 1.0, 1.0);  // a cell
const float GRAIN_CELLS = 14.0;

struct Corners {
    mat4 cells;
    vec4 feet;   // no two are quite equal, and none is whole, since a card's division is not exact
    vec4 tiers;  // their heights, or their terraces'
    vec2 share;  // from the first toward the last
    vec2 place;  // in columns and rows: a blending fetch from any of the maps there gives the same shares
};

#include shapes.glsl

vec4 weights(vec2 share) {
    return vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.y), vec2(share.y));
}

Corners corners_at(vec2 point, vec4 noise) {
    point += (noise.rg - 0.5) * 0.11 * bending;
    vec2 texel = vec2(point.x, point.y / ROW) * TEXELS - 0.5;
    vec2 first = floor(texel);
    vec2 share = texel - first;
#if HEX
    // The line between two rows of bricks zigzags, which makes them hexagons.
    share.y += (2.0 * zigzag(point.x - first.y * 0.5) - 1.0) * 0.42 * share.y * (1.0 - share.y);
#endif
    share = mix(share, smoothstep(0.0, 1.0, share), 1.0 - 0.6 * bending);
    ivec2 at = ivec2(first - block.xy * TEXELS);
    mat4 cells = mat4(
        texelFetch(surface, at, 0),
        texelFetch(surface, at + ivec2(1, 0), 0),
        texelFetch(surface, at + ivec2(0, 1), 0),
        texelFetch(surface, at + ivec2(1, 1), 0)
    );
    vec4 feet = vec4(cells[0].x, cells[1].x, cells[2].x, cells[3].x) + vec4(0.001, 0.002, 0.003, 0.004);
    vec4 tiers = mix(floor(feet / cliff) * cliff * 1.01, feet, blocks);
    return Corners(cells, feet, tiers, share, (first + share + 0.5) / TEXELS);
}

// The surface is a stack of steps, one up to each corner from the next lower.
struct Step {
    vec4 upper;   // 1 for each corner at or above it
    vec4 rise;    // in each of a cell's values; from nothing for the lowest corner
    float sheer;  // 1 where it is a cliff or a terrace's edge, and 0 where it is a slope
};

Step step_to(Corners corners, int corner, vec4 weight) {
    vec4 upper = step(corners.feet[corner], corners.feet);
    vec4 lower = mix(corners.feet, vec4(-1.0), upper);
    float next = max(max(lower.x, lower.y), max(lower.z, lower.w));
    vec4 is_next = vec4(equal(corners.feet, vec4(next)));
    vec4 rise = corners.cells[corner] - corners.cells * is_next;
    float is_sizeable = step(0.3 * cliff, corners.tiers[corner] - dot(corners.tiers, is_next));
    // Two small steps in a stack are still a cliff, between two cells that have nothing in between.
    vec4 above = weight * upper, below = weight - above;
    vec4 blocked = vec4(
        dot(above, step(corners.tiers.x + cliff, corners.tiers)),
        dot(above, step(corners.tiers.y + cliff, corners.tiers)),
        dot(above, step(corners.tiers.z + cliff, corners.tiers)),
        dot(above, step(corners.tiers.w + cliff, corners.tiers))
    );
    float pairs = dot(above, vec4(1.0)) * dot(below, vec4(1.0));
    return Step(upper, rise, is_sizeable * ramp(0.45, 0.65, dot(blocked, below) / max(pairs, 1e-6)));
}

// A slope that is nearly a cliff is a grassy bank.
float bankness(Step it) {
    return ramp(0.3 * cliff, 0.75 * cliff, it.rise.x) * blocks;
}

float walked(Step it, float up) {
    return mix(up, smoothstep(0.3, 0.66, up), bankness(it));
}

