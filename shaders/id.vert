#version 300 es
// Redraws positions that were captured from another vertex shader, and numbers the primitives.
in vec4 a_clip;
uniform int u_first_id;
uniform int u_corners;
flat out int v_id;

void main() {
  gl_Position = a_clip;
  gl_PointSize = 1.0;
  v_id = u_first_id + gl_VertexID / u_corners;
}
