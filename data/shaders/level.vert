// Transforms the level's vertices, and computes their light, texture motion and slope shading.

// The variants must agree to the bit, or cracks open between their triangles.
invariant gl_Position;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 base_uv;
layout(location = 2) in vec3 normal;
layout(location = 3) in float ambient_delta;
layout(location = 4) in ivec4 indices;  // Material, transfer mode, light, media.
layout(location = 5) in int polygon;
layout(location = 6) in float wall_distance;

// The projection takes offsets from the eye, which keeps precision far from the origin.
uniform mat4 projection;
uniform vec3 eye;
uniform float miners_light;
// By transfer mode: TextureMotion's slide x, slide y, depth and wobble; and its scale.
uniform vec4 mode_motions[MODE_COUNT];
uniform float mode_scales[MODE_COUNT];
// A row per light: its intensity. From `first_media`, a row per media: its height and drift. From `first_material`,
// a row per wall material: the material shown in its place, then its opacity's measure, scale and shift.
uniform samplerBuffer frame_table;
uniform int first_media;
uniform int first_material;
// The first material in the bound array texture, and how many that holds.
uniform vec2 page;
// A row per polygon with a range of later rows, each of which is one of its clip windows.
uniform samplerBuffer clips;

out vec2 uv;
out vec3 offset;
out vec2 lighting;  // The miner's light, and the slope's gain or loss.
flat out float layer;
flat out float ambient;
flat out ivec2 clip_range;
#ifdef TRANSLUCENT
flat out vec3 opacity;  // TextureOpacity's measure, scale and shift.
#endif

const float miners_light_range = 8.0;
// The sun is in the north-west, 35 degrees up.
const vec3 toward_sun = vec3(-0.49, -0.66, 0.57);

// The fraction of light that a slope gains or loses. It is 0 on level and vertical surfaces, as in Marathon.
float slope_light() {
    if (normal.z == 0.0) return 0.0;
    float sunlit = max(dot(normal.xy, toward_sun.xy) + abs(normal.z) * toward_sun.z, 0.0);
    return min(0.65 * (sunlit - toward_sun.z) - 0.1 * length(normal.xy), 0.2);
}

vec2 moved_texture(vec2 drift) {
    vec4 motion = mode_motions[indices.y];
    bool is_wall = normal.z == 0.0;
    vec2 moved = base_uv + (is_wall ? -motion.xy : motion.yx + drift.yx);

    // Parallax: follow the view ray to where a raised surface would be.
    float depth = motion.z + (is_wall ? 0.0 : motion.w);
    vec3 shift = offset * (-depth / max(abs(dot(offset, normal)), 0.25));
    moved += is_wall ? vec2(dot(shift.xy, vec2(normal.y, -normal.x)), -shift.z) : shift.yx;
    if (is_wall) moved += motion.w * clamp(-offset.z, -4.0, 4.0);
    return moved * mode_scales[indices.y];
}

void main() {
    vec3 media = indices.w < 0 ? vec3(0.0) : texelFetch(frame_table, first_media + indices.w).xyz;
    offset = vec3(position.xy, position.z + media.x) - eye;
    gl_Position = projection * vec4(offset, 1.0);
    vec4 material = texelFetch(frame_table, first_material + indices.x);
    layer = material.x - page.x;
    // Back-facing walls are culled here, whole: culling by winding can drop a sliver of a front face and leave a
    // hole. The backs of floors and ceilings are always hidden anyway.
    bool faces_away = normal.z == 0.0 && dot(eye.xy, normal.xy) < wall_distance;
    if (faces_away || layer < 0.0 || layer >= page.y) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);

    uv = moved_texture(media.yz);
    float intensity = indices.z < 0 ? 0.0 : texelFetch(frame_table, indices.z).x;
    ambient = clamp(indices.w < 0 ? intensity + ambient_delta : max(intensity, ambient_delta), 0.0, 1.0);

    lighting = vec2(miners_light - gl_Position.w / miners_light_range, slope_light());

#ifdef TRANSLUCENT
    opacity = material.yzw;
#endif
#ifdef CLIPPED
    clip_range = ivec2(texelFetch(clips, polygon).xy);
#else
    clip_range = ivec2(0);
#endif
}
