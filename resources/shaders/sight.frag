#version 330
// For each point of the view: the lift of the ground that is seen there, its shadow, and how shut in it is.

uniform sampler2D plan;  // height and lift
uniform vec4 plan_area;
uniform vec2 sun;        // toward it
uniform float rise;      // of its rays, in feet a cell
uniform float deepest;   // feet: what shuts a point in wholly
uniform float highest;   // of all lifts
uniform float reach;     // of a shadow, in cells

in vec2 place;

out vec4 pixel;

vec2 ground(vec2 point) {
    return texture(plan, (point - plan_area.xy) / plan_area.zw).xy;
}

void main() {
    // Each is a guess at the lift, with how far the ground's own is above it.
    vec2 low = vec2(0.0, highest), high = vec2(highest, -highest);
    low.y = ground(place).y;
    for (int halving = 0; halving < 4; halving++) {
        float lift = (low.x + high.x) / 2.0;
        vec2 guess = vec2(lift, ground(place + vec2(0.0, lift)).y - lift);
        high = guess.y < 0.0 ? guess : high;
        low = guess.y < 0.0 ? low : guess;
    }
    float lift = mix(low.x, high.x, low.y / max(low.y - high.y, 1e-5));
    vec2 point = place + vec2(0.0, lift);
    float feet = ground(point).x, shadow = 0.0;
    for (int pace = 1; pace <= 7; pace++) {
        float far = reach * pow(float(pace) / 7.0, 1.3);
        float over = ground(point + sun * far).x - feet - rise * far;
        shadow = max(shadow, over / (deepest * (0.12 + 0.22 * far)));
    }
    vec3 around = vec3(
        ground(point + vec2(0.0, -0.42)).x, ground(point + vec2(0.36, 0.2)).x, ground(point + vec2(-0.36, 0.2)).x
    );
    float shut_in = dot(clamp((around - feet) / deepest - 0.45, 0.0, 1.0), vec3(0.6));
    pixel = vec4(lift, min(shadow, 1.0), min(shut_in, 1.0), 1.0);
}
