#version 300 es
precision highp float;
precision highp int;
flat in int v_id;
out vec4 color;

void main() {
  color = vec4((ivec4(v_id) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
}
