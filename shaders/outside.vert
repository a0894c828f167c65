#version 300 es
in vec4 a_position;
in vec4 a_plane; // of the triangle that this vertex belongs to
in vec3 a_color;
uniform mat4 u_matrix;
uniform vec4 u_eye;    // the learner's, in the same space as the plane
uniform vec2 u_culled; // whether counter-clockwise triangles are, and whether clockwise ones are
out vec3 v_color;
out vec3 v_place;
flat out float v_culled;

void main() {
  gl_Position = u_matrix * a_position;
  v_place = gl_Position.xyz / gl_Position.w;
  v_color = a_color;
  v_culled = dot(a_plane, u_eye) > 0.0 ? u_culled.x : u_culled.y;
}
