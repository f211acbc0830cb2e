#version 330

flat in vec4 fill;

out vec4 pixel;

void main() {
    pixel = fill;
}
