// One of SOLID, CUT_OUT, TRANSLUCENT, NOISE and SKY is defined; CLIPPED for polygons in overlapping space; and
// one of CLEAR, FOGGY and TINTED, the last under a liquid or with infravision.
// Variants rather than branches keep `discard` and trigonometry out of the shader that fills most of the screen.

in vec2 place;
in vec3 offset;
in vec2 lighting;
flat in float layer;
flat in float ambient;
flat in ivec2 wedge_range;
#ifdef TRANSLUCENT
flat in vec3 opacity;
#endif

uniform sampler2DArray walls;
uniform sampler2D sky;
// Repeats to the radian across and up, the repeats to turn it by, and 1 if it repeats upward.
uniform vec4 sky_mapping;
uniform vec3 sky_top;
uniform vec3 sky_bottom;
// How much of a slope's gain or loss falls on each channel.
uniform vec3 sunlight;
uniform samplerBuffer wedges;
uniform vec2 ahead;
uniform uint noise_seed;
// The colour of the liquid that the eye is under, and how far to go toward it.
uniform vec4 tint;
// These two are a colour, and 1 if it is on.
uniform vec4 infravision;
uniform vec4 fog;
// Fog::Falloff, 1 over its depth, its start, and how much of the sky it hides.
uniform vec4 fog_shape;

out vec4 colour;

float brightest(vec3 channels) {
    return max(channels.r, max(channels.g, channels.b));
}

#ifdef CLIPPED
bool is_in_a_wedge() {
    vec2 toward = vec2(dot(offset.xy, ahead), offset.y * ahead.x - offset.x * ahead.y);
    float direction = (1.0 - toward.x / (abs(toward.x) + abs(toward.y))) * (toward.y < 0.0 ? -1.0 : 1.0);
    for (int i = wedge_range.x; i < wedge_range.y; ++i) {
        vec2 wedge = texelFetch(wedges, i).xy;
        if (direction >= wedge.x && direction <= wedge.y) return true;
    }
    return false;
}
#endif

#if defined(SKY)
vec4 surface_colour() {
    float up = atan(offset.z, length(offset.xy)) * sky_mapping.y;
    vec2 where = vec2(atan(offset.y, offset.x) * sky_mapping.x + sky_mapping.z, 0.5 - up);
    vec3 picture = textureLod(sky, where, 0.0).rgb;
    // Beyond its edges the picture fades to their mean colours, rather than streaking to the zenith.
    float beyond = (1.0 - sky_mapping.w) * smoothstep(0.46, 0.52, abs(up));
    return vec4(mix(picture, up > 0.0 ? sky_top : sky_bottom, beyond), 1.0);
}
#elif defined(NOISE)
vec4 surface_colour() {
    uvec2 grain = uvec2(gl_FragCoord.xy) / 2u;
    uint bits = (grain.x + grain.y * 8191u + noise_seed * 524287u) * 2654435761u;
    bits = (bits ^ bits >> 15) * 2246822519u;
    return vec4(vec3((uvec3(bits ^ bits >> 13) >> uvec3(8, 16, 24)) & 255u) / 255.0, 1.0);
}
#else
vec4 surface_colour() {
    vec4 texel = texture(walls, vec3(place, layer));
#ifdef CUT_OUT
    if (texel.a < 0.25) discard;
#endif
    float own_light = clamp(lighting.x, 0.0, 1.0);
    float shade = min(max(ambient, own_light) + 0.5 * min(ambient, own_light), 1.0);
#ifdef TINTED
    shade = max(shade, infravision.a);
#endif
    float alpha = 1.0;
#ifdef TRANSLUCENT
    float measure = opacity.x == 2.0 ? dot(texel.rgb, vec3(1.0 / 3.0)) : opacity.x == 3.0 ? brightest(texel.rgb) : 1.0;
    alpha = clamp(measure * opacity.y + opacity.z, 0.0, 1.0);
#endif
    // A software driver waits for the texel, so as little as possible depends on it.
    vec3 sun = lighting.y * sunlight;
    vec3 plain = shade + shade * sun;
    vec3 glowing = (0.5 + 0.5 * shade) * (1.0 + 0.5 * sun);
    vec3 lit = texel.rgb * (plain + (glowing - plain) * max(2.0 * texel.a - 1.004, 0.0));
    // A sunlit slope keeps its hue rather than bleaching.
    return vec4(lit / max(brightest(lit), 1.0), alpha);
}
#endif

#ifndef CLEAR
float fog_share() {
#ifdef SKY
    return fog_shape.w;
#else
    float depths = length(offset) * fog_shape.y;
    if (fog_shape.x == 0.0) return clamp(depths - fog_shape.z * fog_shape.y, 0.0, 1.0);
    return 1.0 - exp(fog_shape.x == 1.0 ? -depths : -depths * depths);
#endif
}
#endif

void main() {
    vec4 seen = surface_colour();
#ifdef CLIPPED
    if (!is_in_a_wedge()) discard;
#endif
#ifdef TINTED
    seen.rgb = mix(seen.rgb, infravision.rgb * dot(seen.rgb, vec3(1.0 / 3.0)), infravision.a);
#endif
#ifndef CLEAR
    seen.rgb = mix(seen.rgb, fog.rgb, fog.a * fog_share());
#endif
#ifdef TINTED
    seen.rgb = mix(seen.rgb, tint.rgb * brightest(seen.rgb), tint.a);
#endif
    colour = seen;
}
