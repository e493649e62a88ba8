flat in float stripes;
in vec4 tint;
out vec4 result;

void main() {
    // Three interleaved sets of diagonal stripes. Between its own stripes, a marker is faint.
    float band = floor(mod(gl_FragCoord.x + gl_FragCoord.y, 15.0) / 5.0) + 1.0;
    result = tint * vec4(1.0, 1.0, 1.0, stripes == 0.0 || stripes == band ? 1.0 : 0.2);
}
