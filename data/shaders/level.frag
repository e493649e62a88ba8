// Defined for each variant: a SurfaceMode in capitals; CLIPPED for overlapping polygons; and one of CLEAR, FOGGY and
// TINTED, the last under media or with infravision.
// Variants rather than branches keep `discard` and trigonometry out of the shader that fills most of the screen.

in vec2 uv;
in vec3 offset;
in vec2 lighting;
flat in float layer;
flat in float ambient;
flat in ivec2 clip_range;
#ifdef TRANSLUCENT
flat in vec3 opacity;
#endif

uniform sampler2DArray walls;
uniform sampler2D landscape;
// LandscapeMaterial's scale, offset and repeats_vertically.
uniform vec4 landscape_mapping;
uniform vec3 landscape_top;
uniform vec3 landscape_bottom;
uniform vec3 sunlight;
uniform samplerBuffer clips;
uniform vec2 ahead;
// These are described in DrawList. The fog's alpha is 1 if it is on.
uniform vec4 media_tint;
uniform vec4 infravision;
uniform vec4 fog;
// Fog::Falloff, 1 / depth, the start distance, and how much of the landscape the fog hides.
uniform vec4 fog_shape;

out vec4 colour;

float brightest(vec3 channels) {
    return max(channels.r, max(channels.g, channels.b));
}

#ifdef CLIPPED
bool is_in_clip_window() {
    vec2 toward = vec2(dot(offset.xy, ahead), offset.y * ahead.x - offset.x * ahead.y);
    float direction = (1.0 - toward.x / (abs(toward.x) + abs(toward.y))) * (toward.y < 0.0 ? -1.0 : 1.0);
    for (int i = clip_range.x; i < clip_range.y; ++i) {
        vec2 window = texelFetch(clips, i).xy;
        if (direction >= window.x && direction <= window.y) return true;
    }
    return false;
}
#endif

#if defined(LANDSCAPE)
vec4 surface_colour() {
    float up = atan(offset.z, length(offset.xy)) * landscape_mapping.y;
    vec2 where = vec2(atan(offset.y, offset.x) * landscape_mapping.x + landscape_mapping.z, 0.5 - up);
    vec3 picture = textureLod(landscape, where, 0.0).rgb;
    // Beyond its edges the picture fades to their mean colours, rather than streaking to the zenith.
    float beyond = (1.0 - landscape_mapping.w) * smoothstep(0.46, 0.52, abs(up));
    return vec4(mix(picture, up > 0.0 ? landscape_top : landscape_bottom, beyond), 1.0);
}
#elif defined(STATIC_NOISE)
vec4 surface_colour() {
    return vec4(random_colour(2.0).rgb, 1.0);
}
#else
vec4 surface_colour() {
    vec4 texel = texture(walls, vec3(uv, layer));
#ifdef CUT_OUT
    if (texel.a < 0.25) discard;
#endif
    float miners_light = clamp(lighting.x, 0.0, 1.0);
    float shade = min(max(ambient, miners_light) + 0.5 * min(ambient, miners_light), 1.0);
#ifdef TINTED
    shade = max(shade, infravision.a);
#endif
    float alpha = 1.0;
#ifdef TRANSLUCENT
    float measure = opacity.x == 2.0 ? dot(texel.rgb, vec3(1.0 / 3.0)) : opacity.x == 3.0 ? brightest(texel.rgb) : 1.0;
    alpha = clamp(measure * opacity.y + opacity.z, 0.0, 1.0);
#endif
    // A software driver stalls on the texture fetch, so as little as possible depends on it.
    vec3 sun = lighting.y * sunlight;
    vec3 plain = shade + shade * sun;
    vec3 glowing = (0.5 + 0.5 * shade) * (1.0 + 0.5 * sun);
    vec3 lit = texel.rgb * (plain + (glowing - plain) * max(2.0 * texel.a - 1.004, 0.0));
    // A sunlit slope keeps its hue rather than bleaching.
    return vec4(lit / max(brightest(lit), 1.0), alpha);
}
#endif

#ifndef CLEAR
float fog_amount() {
#ifdef LANDSCAPE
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
    if (!is_in_clip_window()) discard;
#endif
#ifdef TINTED
    seen.rgb = mix(seen.rgb, infravision.rgb * dot(seen.rgb, vec3(1.0 / 3.0)), infravision.a);
#endif
#ifndef CLEAR
    seen.rgb = mix(seen.rgb, fog.rgb, fog.a * fog_amount());
#endif
#ifdef TINTED
    seen.rgb = mix(seen.rgb, media_tint.rgb * brightest(seen.rgb), media_tint.a);
#endif
    colour = seen;
}
