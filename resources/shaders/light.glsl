// What the layers of light do to the ground and its plants.

uniform vec3 tint;
uniform float grey;

vec3 lit(vec3 colour) {
    return mix(colour, vec3(dot(colour, vec3(0.3, 0.55, 0.15))), grey) * tint;
}
