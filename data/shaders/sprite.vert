// Sprites arrive placed, cut and lit. SpriteVertex says what each number is.

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texture_place;
layout(location = 2) in vec3 own_planes;
layout(location = 3) in vec2 fence_planes;
layout(location = 4) in vec4 gain_and_opacity;
layout(location = 5) in vec4 veil_and_static;

uniform mat4 projection;
uniform float atlas_side;

out vec2 place;
out vec3 beyond;
out vec2 fences;
flat out vec4 gain;
flat out vec4 veil;

// A pixel is kept this share of its distance off the surfaces that it is tested at.
const float clearance = 0.003;

void main() {
    gl_Position = projection * vec4(position, 1.0);
    place = texture_place / atlas_side;
    beyond = own_planes * (1.0 + clearance);
    fences = fence_planes * (1.0 - clearance);
    gain = gain_and_opacity;
    veil = veil_and_static;
}
