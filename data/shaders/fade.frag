// A screen fade is done by the blend function. With a grain above 0, its colour is multiplied by static.

uniform vec4 fade;
uniform float noise_grain;

out vec4 colour;

void main() {
    colour = fade;
    if (noise_grain > 0.0) colour.rgb *= random_colour(noise_grain).rgb;
}
