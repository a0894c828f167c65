// A matrix is 16 numbers, a column at a time. So each line below is one column.
/** @typedef {number[]} Numbers */

/** @param {Numbers[]} factors The rightmost acts on a vertex first. */
function multiply(...factors) {
  return factors.reduce((a, b) => a.map((_, n) => {
    const [row, column] = [n % 4, n - (n % 4)];
    return [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + row] * b[column + k], 0);
  }));
}

/** @param {number} x @param {number} y @param {number} z */
function translation(x, y, z) {
  return [
    1, 0, 0, 0,
    0, 1, 0, 0,
    0, 0, 1, 0,
    x, y, z, 1,
  ];
}

/** @param {number} x @param {number} y @param {number} z */
function scaling(x, y, z) {
  return [
    x, 0, 0, 0,
    0, y, 0, 0,
    0, 0, z, 0,
    0, 0, 0, 1,
  ];
}

/** A turn about x (0), y (1) or z (2) mixes the other two. @param {number} axis @param {number} degrees */
function rotation(axis, degrees) {
  const [s, c] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [from, to, m] = [(axis + 1) % 3, (axis + 2) % 3, scaling(1, 1, 1)];
  [m[4 * from + from], m[4 * from + to]] = [c, s];
  [m[4 * to + from], m[4 * to + to]] = [-s, c];
  return m;
}

/** From pixels, with y down, to clip space. @param {number} width @param {number} height @param {number} depth */
function pixels(width, height, depth) {
  return multiply(translation(-1, 1, 0), scaling(2 / width, -2 / height, 2 / depth));
}

/** @param {number} width @param {number} height @param {number} near @param {number} far */
function orthographic(width, height, near, far) {
  return multiply(translation(0, 0, (near + far) / (near - far)), scaling(2 / width, 2 / height, 2 / (near - far)));
}

/** The −1 copies −z into w. @param {number} degrees @param {number} aspect @param {number} near @param {number} far */
function perspective(degrees, aspect, near, far) {
  const f = 1 / Math.tan((degrees * Math.PI) / 360);
  return [
    f / aspect, 0, 0, 0,
    0, f, 0, 0,
    0, 0, (near + far) / (near - far), -1,
    0, 0, (2 * near * far) / (near - far), 0,
  ];
}

/** The camera's own matrix, not yet inverted. @param {Numbers} position @param {Numbers} target @param {Numbers} up */
function aim(position, target, up) {
  const unit = (/** @type {Numbers} */ v) => v.map((x) => x / Math.hypot(...v));
  const cross = (/** @type {Numbers} */ a, /** @type {Numbers} */ b) =>
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const k = unit(position.map((x, n) => x - target[n]));
  const i = unit(cross(up, k));
  return [...i, 0, ...cross(k, i), 0, ...k, 0, ...position, 1];
}

/** Undoes a turn and a move: move back, and then turn back, which is the transpose. @param {Numbers} m */
function undo(m) {
  const turnBack = [m[0], m[4], m[8], 0, m[1], m[5], m[9], 0, m[2], m[6], m[10], 0, 0, 0, 0, 1];
  return multiply(turnBack, translation(-m[12], -m[13], -m[14]));
}
