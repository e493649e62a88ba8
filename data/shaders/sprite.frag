// Colours are multiplied by their alpha throughout. Render/Sprites/SightLines.h explains the depth.

in vec2 place;
in vec3 beyond;
in vec2 fences;
flat in vec4 gain;
flat in vec4 veil;

uniform sampler2D atlas;
// How the depth buffer's value falls with nearness.
uniform float depth_scale;
// What covers less than this of its pixel is left out.
uniform float least_cover;
// 1 under infravision.
uniform float greyness;
uniform vec4 tint;
uniform uint noise_seed;
uniform float noise_grain;

out vec4 colour;

void main() {
    vec4 texel = textureLod(atlas, place, 0.0);
    // Filtering smears an enlarged outline, so it is steepened.
    float cover = clamp(texel.a * 1.6 - 0.2, 0.0, 1.0);
    vec3 seen = texel.rgb / max(texel.a, 0.01);
    seen = mix(seen, vec3(dot(seen, vec3(1.0 / 3.0))), greyness) * gain.rgb + veil.rgb;
    if (veil.a > 0.0) {
        uvec2 grain = uvec2(gl_FragCoord.xy / noise_grain);
        uint bits = (grain.x + grain.y * 8191u + noise_seed * 524287u) * 2654435761u;
        bits = (bits ^ bits >> 15) * 2246822519u;
        vec4 random = vec4((uvec4(bits ^ bits >> 13) >> uvec4(8, 16, 24, 0)) & 255u) / 255.0;
        seen = random.rgb;
        if (random.a * 0.998 + 0.001 > veil.a) cover = 0.0;
    }
    if (cover <= least_cover) discard;
    seen = mix(seen, tint.rgb * max(seen.r, max(seen.g, seen.b)), tint.a);
    colour = vec4(seen, gain.a) * cover;

    vec2 caps = min(beyond.xy, fences);
    float nearer = max(max(caps.x, caps.y), max(beyond.z, 1.0));
    gl_FragDepth = max(gl_FragCoord.z - depth_scale * gl_FragCoord.w * (nearer - 1.0), 0.0);
}
