#version 300 es
precision highp float;
in vec3 v_color;
in vec3 v_place;
flat in float v_culled;
out vec4 color;

void main() {
  // A little shading by slope keeps a shape of one colour from looking flat.
  vec3 normal = cross(dFdx(v_place), dFdy(v_place)) * vec3(6.0, 6.0, 1.0);
  float light = 0.72 + 0.28 * abs(normal.z) / max(length(normal), 1e-20);
  // A culled face is a ghost: three pixels in four are left out, so what is behind shows through.
  if (v_culled > 0.5 && any(greaterThan(mod(gl_FragCoord.xy, 2.0), vec2(1.0)))) discard;
  color = vec4(v_color * light, 1.0);
}
