// Small shapes that several shaders share.

float ramp(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}
