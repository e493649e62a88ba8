layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;

uniform vec2 screen_size;
uniform vec2 picture_size;

out vec2 uv;
out vec4 tint;

void main() {
    gl_Position = vec4((position / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = texel / picture_size;
    tint = vec4(colour.rgb * colour.a, colour.a);
}
