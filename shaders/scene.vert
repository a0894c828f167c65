#version 300 es
in vec4 a_position; // fed x, y and z; w is filled in with 1
in vec3 a_color;
uniform mat4 u_matrix;
out vec3 v_color;

void main() {
  gl_Position = u_matrix * a_position;
  v_color = a_color;
}
