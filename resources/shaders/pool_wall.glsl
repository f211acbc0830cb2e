// The stones around Flood It's pool. Lengths are in interface units.

uniform float wall;  // its thickness

const vec3 STONE = vec3(0.86, 0.84, 0.8);
const vec3 WARM_STONE = vec3(0.72, 0.66, 0.6);
const vec3 MORTAR = vec3(0.3, 0.26, 0.26);

// `outside` is how far outside its stone a place is, then one a little below, and one a little above.
vec3 with_stone(vec3 ground, vec2 number, vec3 outside, float grain) {
    vec3 stone = mix(STONE, WARM_STONE, fract(sin(dot(number, vec2(12.9, 7.3))) * 43.7)) * (0.9 + grain * 0.2);
    stone *= 1.0 - 0.33 * (1.0 - within(outside.y));
    stone += 0.12 * (1.0 - within(outside.z));
    return mix(ground, stone, within(outside.x));
}

vec3 outside_stone(vec2 from_middle, vec2 half_size, float size) {
    float radius = min(4.5 * size, min(half_size.x, half_size.y));
    return vec3(
        outside_box(from_middle, half_size, radius),
        outside_box(from_middle + vec2(0.0, 3.5 * size), half_size, radius),
        outside_box(from_middle - vec2(0.0, 1.5 * size), half_size, radius)
    );
}

#if WALL == 1
// A row of stones along each side, and a bigger one on each corner.
vec3 walled(vec3 ground, vec2 here, float grain) {
    vec2 past = abs(here) - pool;
    vec2 lengths = 2.0 * pool / max(floor(pool / 19.0), 1.0);
    vec2 number = floor((here + pool) / lengths);
    vec2 along = here + pool - (number + 0.5) * lengths;
    vec2 from_middle = mix(along, sign(here) * (past - wall * 0.5), step(0.0, past));
    vec2 half_size = mix(lengths, vec2(wall), step(0.0, past)) * 0.5 - 0.5;
    number = mix(number, sign(here) * 99.0, step(0.0, past));

    ground *= 1.0 - 0.3 * ramp(2.5, -2.5, outside_box(here - vec2(2.0, 4.0), pool + wall, 7.0));
    ground = mix(ground, MORTAR, within(outside_box(here, pool + wall - 1.0, 6.0)));
    return with_stone(ground, number, outside_stone(from_middle, half_size, 1.0), grain);
}
#else
#include lattice.glsl

uniform sampler2D sides;  // a bit for each side of a cell that the pool is on, and whether it is in the pool

const float FAR = 99.0;
const float SMALLEST_WITH_SLABS = 17.0;
#if HEX
const int SIDES = 6;
const float HALF_EDGE = 0.288675;
const vec2 MITRES = vec2(0.57735, -0.57735);  // where the wall turns away from the land, and toward it
#else
const int SIDES = 4;
const float HALF_EDGE = 0.5;
const vec2 MITRES = vec2(0.0, -1.0);
#endif

// A place, and the nearest edge of the pool. A square's corners are numbered after its sides.
struct Spot {
    vec2 cell;
    vec2 from_centre;
    int bits;
    int side;
    float from_pool;
};

bool has(int bits, int side) {
    return (bits >> side & 1) == 1;
}

vec2 facing(int side) {
    float turn = 6.2831853 * float(side) / float(SIDES);
    return vec2(cos(turn), sin(turn));
}

Spot spot_at(vec2 pixels) {
    vec2 here = (pixels - map_corner) / pitch;
    vec2 cell = cell_at(here);
    vec2 texel = texture(sides, (cell + 0.5) / map_size).rg * float(cell == clamp(cell, vec2(0.0), map_size - 1.0));
    float tile = pitch.x / unit;
    Spot spot = Spot(cell, (here - centre_of(cell)) * TO_TILES * tile, int(texel.r * 255.0 + 0.5), 0, FAR);
    for (int side = 0; side < SIDES; side++) {
        float away = tile * 0.5 - dot(spot.from_centre, facing(side));
        if (has(spot.bits, side) && away < spot.from_pool) {
            spot.side = side;
            spot.from_pool = away;
        }
    }
#if !HEX
    for (int side = 0; side < SIDES; side++) {
        vec2 past = tile * 0.5 - spot.from_centre * (facing(side) + facing(side + 1));
        float away = max(max(past.x, past.y), length(past) * 0.8);
        bool is_alone = !has(spot.bits, side) && !has(spot.bits, (side + 1) % SIDES);
        if (has(spot.bits, SIDES + side) && is_alone && away < spot.from_pool) {
            spot.side = SIDES + side;
            spot.from_pool = away;
        }
    }
#endif
    spot.from_pool *= 1.0 - texel.g;
    return spot;
}

// The slab along one side of a cell, which is cut to meet the next. A long side has two.
float outside_slab(Spot spot, vec2 from_centre, float tile, float radius) {
    vec2 inward = facing(spot.side);
    float away = tile * 0.5 - dot(from_centre, inward);
    float along = dot(from_centre, vec2(-inward.y, inward.x));
    float mitre = has(spot.bits, (spot.side + (along > 0.0 ? 1 : SIDES - 1)) % SIDES) ? MITRES.y : MITRES.x;
    float end = (abs(along) - tile * HALF_EDGE - mitre * away) * inversesqrt(1.0 + mitre * mitre);
    end = tile * HALF_EDGE > 30.0 ? max(end, -abs(along)) : end;
    vec2 past = vec2(end, abs(away - wall * 0.5) - wall * 0.5) + 0.5 + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// It follows the tiles. Beside small ones, each cell is one cobble.
vec3 walled(vec3 ground, vec2 here, float grain) {
    float tile = pitch.x / unit;
    float size = wall / 15.0;
    Spot spot = spot_at(place);
    Spot shaded = spot_at(place - vec2(2.0, 4.0) * max(size, 0.5) * unit);
    if (tile < SMALLEST_WITH_SLABS) {
        ground *= shaded.from_pool < FAR ? 0.72 : 1.0;
        vec3 outside = outside_stone(spot.from_centre, vec2(tile * 0.5 - 0.25), tile / (HEX == 1 ? 10.0 : 15.0));
        return spot.from_pool < FAR ? with_stone(mix(MORTAR, WARM_STONE, 0.3), spot.cell, outside, grain) : ground;
    }
    ground *= 1.0 - 0.3 * ramp(2.5, -2.5, (shaded.from_pool - wall) / size);
    ground = mix(ground, MORTAR, within(spot.from_pool - wall + 1.0));

    vec3 outside = vec3(
        outside_slab(spot, spot.from_centre, tile, 4.0 * size),
        outside_slab(spot, spot.from_centre + vec2(0.0, 3.5 * size), tile, 4.0 * size),
        outside_slab(spot, spot.from_centre - vec2(0.0, 1.5 * size), tile, 4.0 * size)
    );
    if (spot.side >= SIDES) {
        vec2 middle = (facing(spot.side) + facing(spot.side + 1)) * (tile - wall) * 0.5;
        outside = outside_stone(spot.from_centre - middle, vec2(wall * 0.5 - 0.5), size);
    }
    vec2 number = spot.cell + float(spot.side) * 0.37;
    return spot.from_pool < FAR ? with_stone(ground, number, outside, grain) : ground;
}
#endif
