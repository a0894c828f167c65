#version 300 es
in vec4 a_position;
in uvec3 a_color; // whole numbers from 0 to 255, exactly as they are stored
uniform mat4 u_matrix;
out vec3 v_color;

void main() {
  gl_Position = u_matrix * a_position;
  v_color = vec3(a_color) / 255.0;
}
