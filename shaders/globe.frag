#version 300 es
precision highp float;
in vec3 v_normal;
in vec2 v_uv;
uniform vec3 u_color;
out vec4 color;

const vec3 TOWARD_LIGHT = normalize(vec3(-0.3, 0.4, 0.85));
const vec2 SQUARES = vec2(48.0, 24.0);

void main() {
  // The normal is used as it arrives, so that any error in it shows.
  float light = max(dot(v_normal, TOWARD_LIGHT), 0.0);
  float shine = pow(min(light, 1.0), 90.0);
  vec2 square = floor(v_uv * SQUARES);
  vec3 paint = mix(u_color, vec3(0.8, 0.86, 0.95), 0.6 * mod(square.x + square.y, 2.0));
  color = vec4(paint * (0.25 + 0.7 * light) + 0.5 * shine, 1.0);
}
