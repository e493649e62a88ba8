// The attributes are those of MarkerVertex.

layout(location = 0) in vec3 position;
layout(location = 1) in float stripe_set;
layout(location = 2) in vec4 colour;

uniform mat4 projection;

flat out float stripes;
out vec4 tint;

void main() {
    gl_Position = projection * vec4(position, 1.0);
    stripes = stripe_set;
    tint = colour;
}
