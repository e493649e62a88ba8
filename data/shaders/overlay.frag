uniform sampler2D picture;
// 1 for the glyph atlas, of which only the alpha is used. Other pictures have premultiplied alpha.
uniform float is_atlas;

in vec2 uv;
in vec4 tint;
out vec4 result;

void main() {
    vec4 texel = texture(picture, uv);
    result = tint * mix(texel, texel.aaaa, is_atlas);
}
