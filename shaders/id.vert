#version 300 es
// Redraws positions that were captured from another vertex shader, and numbers the primitives.
in vec4 a_clip;
uniform int u_first_id;
uniform int u_corners;
uniform vec2 u_z_from_w; // if it is set, z is x * w + y
flat out int v_id;

void main() {
  gl_Position = a_clip;
  if (u_z_from_w.x != 0.0) gl_Position.z = u_z_from_w.x * a_clip.w + u_z_from_w.y;
  gl_PointSize = 1.0;
  v_id = u_first_id + gl_VertexID / u_corners;
}
