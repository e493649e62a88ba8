uniform sampler2D picture;
uniform bool has_picture;

in vec2 place;
in vec4 tint;
out vec4 result;

void main() {
    // Three sets of slanting stripes, side by side, with a faint wash between those of one set.
    float stripes = round(place.x);
    float band = floor(mod(gl_FragCoord.x + gl_FragCoord.y, 15.0) / 5.0) + 1.0;
    vec4 pattern = vec4(1.0, 1.0, 1.0, stripes == 0.0 || stripes == band ? 1.0 : 0.2);
    result = tint * (has_picture ? texture(picture, place) : pattern);
}
