// The blending does the work. With a grain above 0, the colour is scaled by random numbers.

uniform vec4 flash;
uniform uint noise_seed;
uniform float noise_grain;

out vec4 colour;

void main() {
    colour = flash;
    if (noise_grain > 0.0) {
        uvec2 grain = uvec2(gl_FragCoord.xy / noise_grain);
        uint bits = (grain.x + grain.y * 8191u + noise_seed * 524287u) * 2654435761u;
        bits = (bits ^ bits >> 15) * 2246822519u;
        colour.rgb *= vec3((uvec3(bits ^ bits >> 13) >> uvec3(8, 16, 24)) & 255u) / 255.0;
    }
}
