uniform sampler2D picture;
// 1 for the glyph atlas, of which only the alpha counts. Other pictures come multiplied by theirs.
uniform float is_atlas;

in vec2 place;
in vec4 tint;
out vec4 result;

void main() {
    vec4 texel = texture(picture, place);
    result = tint * mix(texel, texel.aaaa, is_atlas);
}
