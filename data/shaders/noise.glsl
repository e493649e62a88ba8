// Goes before every fragment shader.

uniform uint noise_seed;

// Four random numbers from 0 to 1, which are the same over each square of `grain` pixels.
vec4 random_colour(float grain) {
    uvec2 cell = uvec2(gl_FragCoord.xy / grain);
    uint bits = (cell.x + cell.y * 8191u + noise_seed * 524287u) * 2654435761u;
    bits = (bits ^ bits >> 15) * 2246822519u;
    return vec4((uvec4(bits ^ bits >> 13) >> uvec4(8, 16, 24, 0)) & 255u) / 255.0;
}
