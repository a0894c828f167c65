// Stands in for any fragment shader. It is given the vertex shader's #version, and a MODE.
precision highp float;
uniform vec2 clipspace_depths; // the nearest and the farthest in the picture

#if __VERSION__ == 100
#define color gl_FragColor
#else
out vec4 color;
#endif

void main() {
#if defined(DEPTH)
  float along = (gl_FragCoord.z - clipspace_depths.x) / (clipspace_depths.y - clipspace_depths.x);
  color = vec4(vec3(0.14 + 0.82 * clamp(along, 0.0, 1.0)), 1.0);
#elif defined(FACING)
  // Stripes as well as a colour, for those who cannot tell the two apart.
  float stripe = step(4.0, mod(gl_FragCoord.x + gl_FragCoord.y, 8.0));
  color = gl_FrontFacing ? vec4(0.27, 0.53, 0.93, 1.0) : vec4(vec3(0.96, 0.55, 0.2) * (0.75 + 0.25 * stripe), 1.0);
#elif defined(OVERDRAW)
  color = vec4(0.34, 0.16, 0.06, 0.34); // added to what is there
#else
  color = vec4(0.45, 0.62, 0.92, 1.0);
#endif
}
