#version 300 es
precision highp float;
in vec3 v_color;
uniform vec3 u_color;
out vec4 color;

void main() {
  color = vec4(v_color + u_color, 1.0);
}
