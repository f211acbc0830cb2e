#version 330
// A corner of a plant or of its shadow. Plants stand in the water, and go under it.

uniform vec4 area;         // as in cover.vert
uniform sampler2D water;
uniform vec4 water_block;
uniform float level;       // feet
uniform vec2 wind;         // the time, and how hard it blows

in vec4 corner;  // where it is in the view, and in the atlas
in vec4 foot;    // the plant's column and row, its ground's height, and this corner's height above that
in float shadow;

out vec2 in_atlas;
out float clear_of_water;  // feet
flat out vec2 state;       // whether it is a shadow, and how wet its foot is

void main() {
    vec2 on_map = (foot.xy - water_block.xy) / (water_block.zw - water_block.xy);
    float wet = clamp(textureLod(water, on_map, 0.0).r * 2.5 - 1.25, 0.0, 1.0);
    float sway = sin(wind.x * 1.7 + foot.x * 0.6 + foot.y * 0.35) * wind.y * foot.w;
    vec2 at = (corner.xy + vec2(sway, 0.0) - area.xy) / area.zw;
    in_atlas = corner.zw;
    clear_of_water = foot.w + 0.3 - wet * (max(level - foot.z, 0.0) + 0.3);
    state = vec2(shadow, wet);
    gl_Position = vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
}
