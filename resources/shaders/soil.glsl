// The colour of bare ground, which a sketch and the finished land must agree on.

const vec3 SOIL = vec3(0.8, 0.62, 0.38);
