uniform sampler2D picture;
uniform bool has_picture;

in vec2 place;
in vec4 tint;
out vec4 result;

void main() {
    result = has_picture ? tint * texture(picture, place) : tint;
}
