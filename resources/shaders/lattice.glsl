// Squares and hexagons, as lattice.py lays them out. A map has a texel for each tile and a border of one.
// `here` is a place on it: across in tiles, and down in rows.

uniform vec2 map_corner;  // in pixels
uniform vec2 map_size;
uniform vec2 pitch;  // from one tile to the next, across and down, in pixels

#if HEX
const vec2 TO_TILES = vec2(1.0, 0.8660254);

// The three hexagons whose centres are around a place, each as a texel; and how near it is to each.
struct Among {
    vec3 columns;
    vec3 rows;
    vec3 shares;
};

Among among(vec2 here) {
    vec2 slanted = vec2(here.x - here.y * 0.5 - 0.75, here.y - 1.5);
    vec2 first = floor(slanted);
    vec2 past = slanted - first;
    float over = past.x + past.y - 1.0;
    float is_lower = step(0.0, over);
    vec3 rows = first.y + vec3(0.0, 1.0, is_lower);
    vec3 columns = first.x + vec3(1.0, 0.0, is_lower) + floor(rows * 0.5);
    return Among(columns + 1.0, rows + 1.0, vec3(mix(past, 1.0 - past.yx, is_lower), abs(over)));
}

float most(vec3 of) {
    return max(of.x, max(of.y, of.z));
}

vec2 cell_at(vec2 here) {
    Among three = among(here);
    int nearest = three.shares.x > three.shares.y ? 0 : 1;
    nearest = three.shares.z > max(three.shares.x, three.shares.y) ? 2 : nearest;
    vec3 chosen = vec3(equal(ivec3(nearest), ivec3(0, 1, 2)));
    return vec2(dot(three.columns, chosen), dot(three.rows, chosen));
}

vec2 centre_of(vec2 cell) {
    return cell + vec2(1.0 - fract(cell.y * 0.5), 0.5);
}
#else
const vec2 TO_TILES = vec2(1.0);

vec2 cell_at(vec2 here) {
    return floor(here);
}

vec2 centre_of(vec2 cell) {
    return cell + 0.5;
}
#endif
