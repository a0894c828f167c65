#version 300 es
precision highp float;
in vec2 v_uv;
uniform sampler2D u_picture;
out vec4 color;

void main() {
  color = texture(u_picture, v_uv);
}
