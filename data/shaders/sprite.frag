// Colours have premultiplied alpha. Render/Sprites/SpriteOcclusion.h explains the depth.

in vec2 uv;
in vec3 beyond;
in vec2 occluders;
flat in vec4 gain;
flat in vec4 bias;

uniform sampler2D atlas;
// The change in the depth buffer's value per unit of 1 / distance.
uniform float depth_scale;
// Fragments with no more coverage than this are discarded.
uniform float min_coverage;
// 1 under infravision.
uniform float greyness;
uniform vec4 media_tint;
uniform float noise_grain;

out vec4 colour;

void main() {
    vec4 texel = textureLod(atlas, uv, 0.0);
    // Filtering smears a magnified outline, so the alpha ramp is steepened.
    float cover = clamp(texel.a * 1.6 - 0.2, 0.0, 1.0);
    vec3 seen = texel.rgb / max(texel.a, 0.01);
    seen = mix(seen, vec3(dot(seen, vec3(1.0 / 3.0))), greyness) * gain.rgb + bias.rgb;
    if (bias.a > 0.0) {
        vec4 random = random_colour(noise_grain);
        seen = random.rgb;
        if (random.a * 0.998 + 0.001 > bias.a) cover = 0.0;
    }
    if (cover <= min_coverage) discard;
    seen = mix(seen, media_tint.rgb * max(seen.r, max(seen.g, seen.b)), media_tint.a);
    colour = vec4(seen, gain.a) * cover;

    vec2 limited = min(beyond.xy, occluders);
    float nearer = max(max(limited.x, limited.y), max(beyond.z, 1.0));
    gl_FragDepth = max(gl_FragCoord.z - depth_scale * gl_FragCoord.w * (nearer - 1.0), 0.0);
}
