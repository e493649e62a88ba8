// Places the level's triangles, and does everything that can be done once a vertex: lights, slides, slope shading.

// The variants must agree to the bit, or cracks open between their triangles.
invariant gl_Position;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texture_place;
layout(location = 2) in vec3 normal;
layout(location = 3) in float extra_light;
layout(location = 4) in ivec4 looks;  // Layer, transfer mode, light, liquid.
layout(location = 5) in int polygon;
layout(location = 6) in float wall_distance;

// Takes offsets from the eye, which keeps precision far from the origin.
uniform mat4 projection;
uniform vec3 eye;
uniform float miners_light;
// A row for each transfer mode: slide x, slide y, depth, wobble; and its scale.
uniform vec4 mode_motions[MODE_COUNT];
uniform float mode_scales[MODE_COUNT];
// The lights' intensities; from `first_liquid`, two rows for each liquid, its level and drift and then its opacity;
// and from `first_layer`, the layer that now shows in each layer's place.
uniform samplerBuffer changing;
uniform int first_liquid;
uniform int first_layer;
uniform samplerBuffer wedges;

out vec2 place;
out vec3 offset;
out vec2 lighting;  // The player's own light, and what the slope gains or loses.
flat out float layer;
flat out float ambient;
flat out ivec2 wedge_range;
#ifdef TRANSLUCENT
flat out vec3 opacity;  // Which measure of a pixel, its scale, and a shift.
#endif

const float miners_light_range = 8.0;
// North-west, and 35 degrees up.
const vec3 toward_sun = vec3(-0.49, -0.66, 0.57);

// The share of light that a slope gains or loses. Level and upright surfaces have none, and so look as in Marathon.
float slope_light() {
    if (normal.z == 0.0) return 0.0;
    float sunlit = max(dot(normal.xy, toward_sun.xy) + abs(normal.z) * toward_sun.z, 0.0);
    return min(0.65 * (sunlit - toward_sun.z) - 0.1 * length(normal.xy), 0.2);
}

vec2 moved_texture(vec2 drift) {
    vec4 motion = mode_motions[looks.y];
    bool is_wall = normal.z == 0.0;
    vec2 moved = texture_place + (is_wall ? -motion.xy : motion.yx + drift.yx);

    // Seeming depth is parallax: look along the ray to where a raised surface would be.
    float depth = motion.z + (is_wall ? 0.0 : motion.w);
    vec3 shift = offset * (-depth / max(abs(dot(offset, normal)), 0.25));
    moved += is_wall ? vec2(dot(shift.xy, vec2(normal.y, -normal.x)), -shift.z) : shift.yx;
    if (is_wall) moved += motion.w * clamp(-offset.z, -4.0, 4.0);
    return moved * mode_scales[looks.y];
}

void main() {
    vec3 liquid = looks.w < 0 ? vec3(0.0) : texelFetch(changing, first_liquid + 2 * looks.w).xyz;
    offset = vec3(position.xy, position.z + liquid.x) - eye;
    gl_Position = projection * vec4(offset, 1.0);
    // The backs of walls are dropped here, whole. Culling by winding can drop a sliver of a front, and leave a hole.
    // The backs of floors and ceilings are always behind something else.
    if (normal.z == 0.0 && dot(eye.xy, normal.xy) < wall_distance) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);

    place = moved_texture(liquid.yz);
    layer = texelFetch(changing, first_layer + looks.x).x;
    float intensity = looks.z < 0 ? 0.0 : texelFetch(changing, looks.z).x;
    ambient = clamp(looks.w < 0 ? intensity + extra_light : max(intensity, extra_light), 0.0, 1.0);

    lighting = vec2(miners_light - gl_Position.w / miners_light_range, slope_light());

#ifdef TRANSLUCENT
    opacity = texelFetch(changing, first_liquid + 2 * looks.w + 1).xyz;
#endif
#ifdef CLIPPED
    wedge_range = ivec2(texelFetch(wedges, polygon).xy);
#else
    wedge_range = ivec2(0);
#endif
}
