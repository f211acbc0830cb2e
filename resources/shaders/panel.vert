#version 330
// Rounded rectangles, one an instance, in pixels from the top-left corner.

uniform vec4 area;  // the part of the window that is being drawn

in vec3 corner;  // z is 0 on the outer edge, and 1 where the flat middle begins
in vec4 rect;
in vec4 colour;
in vec3 edge;  // corner radius, border width (0 fills it), softness

out vec2 place;
flat out vec2 half_size;
flat out vec4 fill;
flat out vec3 style;

void main() {
    half_size = rect.zw / 2.0;
    fill = vec4(colour.rgb / 255.0, 1.0) * colour.a / 255.0;
    style = edge;
    vec2 centre = rect.xy + half_size;
    vec2 outer = centre + corner.xy * (half_size + edge.z / 2.0);
    // On whole pixels, so that the rim and the middle meet with no seam.
    vec2 inner = floor(centre + corner.xy * (half_size - max(edge.x, edge.y) - edge.z) + 0.5);
    vec2 pixel = corner.z > 0.5 ? inner : outer;
    place = pixel - centre;
    gl_Position = vec4(((pixel - area.xy) / area.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
