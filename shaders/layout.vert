#version 300 es
in vec4 a_position;
layout(location = 5) in vec3 a_color; // this wins over bindAttribLocation
uniform mat4 u_matrix;
out vec3 v_color;

void main() {
  gl_Position = u_matrix * a_position;
  v_color = a_color;
}
