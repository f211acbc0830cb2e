#version 330

uniform sampler2D sheet;  // its colours are multiplied by their alpha, as the tint's are

in vec2 place;
flat in vec4 tint;

out vec4 pixel;

void main() {
    pixel = texture(sheet, place) * tint;
}
