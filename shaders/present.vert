#version 300 es
// One triangle that covers the viewport, made from the vertex number alone.
uniform vec4 u_part; // the corner and the size of the part of the picture to show
out vec2 v_uv;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  v_uv = u_part.xy + corner * u_part.zw;
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
