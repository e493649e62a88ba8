layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texture_place;
layout(location = 2) in vec4 colour;

uniform mat4 projection;

out vec2 place;
out vec4 tint;

void main() {
    gl_Position = projection * vec4(position, 1.0);
    place = texture_place;
    tint = colour;
}
