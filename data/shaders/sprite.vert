// Sprites arrive positioned, clipped and lit. The attributes are those of SpriteVertex.

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec3 own_planes;
layout(location = 3) in vec2 occluder_planes;
layout(location = 4) in vec4 gain_and_opacity;
layout(location = 5) in vec4 bias_and_static;

uniform mat4 projection;
uniform float atlas_side;

out vec2 uv;
out vec3 beyond;
out vec2 occluders;
flat out vec4 gain;
flat out vec4 bias;

// A pixel's depth stays this fraction of its distance away from the surfaces that it is tested at.
const float clearance = 0.003;

void main() {
    gl_Position = projection * vec4(position, 1.0);
    uv = texel / atlas_side;
    beyond = own_planes * (1.0 + clearance);
    occluders = occluder_planes * (1.0 - clearance);
    gain = gain_and_opacity;
    bias = bias_and_static;
}
