// Sketches in the browser, and the model against the browser's own WebGL2.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root } from './harness.js';
import { DESKTOP, assertSamePicture, click, clipspace, eventually, hashBecomes, inPage, nativeRender, open, screenshot, world } from './support.js';

const SIDE = 64;

/** A list of calls that draws something, with valid and invalid calls strewn through it. */
function randomSketch(seed) {
  let state = seed * 2654435761;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (...options) => options[Math.floor(random() * options.length)];
  const many = (count, make) => Array.from({ length: count }, make);
  const signed = () => Math.round(random() * 200 - 100) / 100;
  const shader = (name, kind, source) => [['createShader', name, kind], ['shaderSource', name, source], ['compileShader', name], ['attachShader', 'p', name]];
  const [vertex, fragment] = pick(
    ['#version 300 es\nin vec4 a; in vec3 b; uniform vec2 move; out vec3 v; void main() { gl_Position = vec4(a.xy + move, a.z, 1); v = b; gl_PointSize = 1.0; }',
      '#version 300 es\nprecision highp float; in vec3 v; uniform vec3 tint; out vec4 c; void main() { c = vec4(tint + v / 1e6, 1); }'],
    ['attribute vec4 a; attribute vec3 b; uniform vec2 move; varying vec3 v; void main() { gl_Position = vec4(a.xy + move, a.z, 1); v = b; gl_PointSize = 1.0; }',
      'precision highp float; varying vec3 v; uniform vec3 tint; void main() { gl_FragColor = vec4(tint + v / 1e6, 1); }'],
  );
  const tint = () => ['uniform3f', 'tint', ...many(3, () => pick(0.2, 0.4, 0.6, 1))];
  const corners = ['bindBuffer', 'ARRAY_BUFFER', 'corners'];
  const mode = () => pick('TRIANGLES', 'TRIANGLES', 'TRIANGLE_STRIP', 'TRIANGLE_FAN', 'FLOAT');
  // Every read stays inside the buffer, since what happens past its end is left to each browser.
  const calls = [
    () => [tint(), ['drawArrays', mode(), pick(0, 3, 7, -1), pick(3, 6, 0, -3)]],
    () => [tint(), ['drawElements', mode(), pick(3, 6, -1), pick('UNSIGNED_SHORT', 'UNSIGNED_SHORT', 'UNSIGNED_SHORT', 'SHORT'), pick(0, 2, 6, 1)]],
    () => [[pick('enable', 'disable'), pick('CULL_FACE', 'DEPTH_TEST', 'DEPTH_TEST', 'LESS')]],
    () => [pick(['cullFace', pick('FRONT', 'BACK', 'CW')], ['frontFace', pick('CW', 'CCW', 'BACK')], ['depthMask', pick(true, false)])],
    () => [pick(['depthFunc', pick('LESS', 'GREATER', 'ALWAYS', 'CW')], ['clearDepth', pick(0.5, 1)], ['clear', ['DEPTH_BUFFER_BIT']])],
    () => [['viewport', pick(0, 8), pick(0, -8), pick(64, 40, -1), 64]],
    () => [corners, ['vertexAttribPointer', pick(0, 0, 16), pick(2, 3, 3, 5), 'FLOAT', false, pick(0, 12, 16, 6, 256), pick(0, 4, 12, 2, -4)]],
    // With no buffer bound, Chromium lets a wrong type through, which the specification does not.
    () => [corners, ['vertexAttribIPointer', pick(1, 2), 3, pick('INT', 'FLOAT'), 0, 0]],
    () => [[pick('enableVertexAttribArray', 'disableVertexAttribArray'), pick(1, 2, 16)]],
    () => [pick(['uniform2f', 'move', signed() / 2, signed() / 2], ['uniform1f', 'move', 1], ['uniform2i', 'move', 1, 1], ['uniform2fv', 'move', [0, 0, 0]], ['uniform1f', 'absent', 1])],
    () => [['bufferSubData', 'ARRAY_BUFFER', pick(0, 12, 1020, -4), { f32: many(3, signed) }]],
    () => [pick(['bindBuffer', 'ARRAY_BUFFER', pick('corners', 'corners', 'indices', null)], ['bindBuffer', 'ELEMENT_ARRAY_BUFFER', pick('indices', 'corners')])],
    () => [pick(['bindVertexArray', pick('vao', 'vao', null)], ['useProgram', pick('p', 'p', null)], ['linkProgram', 'p'], ['vertexAttrib3f', 1, 0, 0, 0])],
  ];
  return { format: 1, size: [SIDE, SIDE], calls: [
    ['createProgram', 'p'], ...shader('vs', 'VERTEX_SHADER', vertex), ...shader('fs', 'FRAGMENT_SHADER', fragment),
    ['bindAttribLocation', 'p', 0, 'a'], ['bindAttribLocation', 'p', 1, 'b'], ['linkProgram', 'p'], ['useProgram', 'p'],
    ['createVertexArray', 'vao'], ['bindVertexArray', 'vao'], ['createBuffer', 'corners'], ['createBuffer', 'indices'],
    ['bindBuffer', 'ARRAY_BUFFER', 'corners'], ['bufferData', 'ARRAY_BUFFER', { f32: many(256, signed) }, 'STATIC_DRAW'],
    ['bindBuffer', 'ELEMENT_ARRAY_BUFFER', 'indices'], ['bufferData', 'ELEMENT_ARRAY_BUFFER', { u16: many(12, (_, n) => (n * 7) % 30) }, 'STATIC_DRAW'],
    ['vertexAttribPointer', 0, 3, 'FLOAT', false, 0, 0], ['enableVertexAttribArray', 0],
    ...many(40, () => pick(calls[0], calls[0], calls[1], ...calls)()).flat(),
  ] };
}

/** Runs in the page, on a bare context. */
function replay({ size: [width, height], calls }) {
  const gl = new OffscreenCanvas(width, height).getContext('webgl2', { antialias: false });
  const [objects, errors] = [{}, []];
  const value = (arg) => {
    if (typeof arg === 'string') return objects[arg] ?? gl[arg] ?? arg;
    if (arg?.f32 || arg?.u16) return arg.f32 ? new Float32Array(arg.f32) : new Uint16Array(arg.u16);
    return arg;
  };
  calls.forEach(([name, ...args], call) => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    if (name.startsWith('create')) objects[args[0]] = gl[name](...args.slice(1).map(value));
    else if (name.startsWith('uniform')) gl[name](program && gl.getUniformLocation(program, args[0]), ...args.slice(1));
    else gl[name](...(name === 'clear' ? args[0] : args).map(value));
    const error = ['INVALID_ENUM', 'INVALID_VALUE', 'INVALID_OPERATION'][gl.getError() - gl.INVALID_ENUM];
    if (error) errors.push({ call, error });
  });
  const rows = Array.from({ length: height }, () => new Uint8Array(4 * width));
  rows.forEach((row, y) => gl.readPixels(0, height - 1 - y, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row));
  gl.getExtension('WEBGL_lose_context').loseContext();
  return { errors, data: rows.flatMap((row) => [...row]) };
}

/** A call that breaks several rules at once may raise the error of any of them. */
const MAY_BREAK_SEVERAL = /^(draw|vertexAttribI?Pointer|bufferSubData|uniform2fv)/;

test('random calls give the same errors and pictures natively as in the browser', () =>
  inPage({ expectErrors: true }, async (page) => {
    const file = path.join(world.scratch, 'random.json');
    let [rejected, sameError, drawn] = [0, 0, 0];
    for (let seed = 1; seed <= 40; seed++) {
      const sketch = randomSketch(seed);
      fs.writeFileSync(file, JSON.stringify(sketch));
      const theirs = await page.evaluate(replay, sketch);
      const ours = JSON.parse(clipspace('inspect', file)).errors;
      const told = (errors) => errors.map(({ call, error }) => `${call} ${JSON.stringify(sketch.calls[call])} ${MAY_BREAK_SEVERAL.test(sketch.calls[call][0]) ? '' : error}`);
      assert.deepEqual(told(ours), told(theirs.errors), `seed ${seed}`);
      assertSamePicture(nativeRender(file), { width: SIDE, height: SIDE, data: Buffer.from(theirs.data) }, { name: `seed ${seed}` });
      rejected += ours.length;
      sameError += ours.filter(({ error }, n) => error === theirs.errors[n].error).length;
      drawn += theirs.data.some(Boolean);
    }
    assert.ok(rejected > 300 && sameError > 0.8 * rejected && drawn > 25, `${rejected} rejected, ${sameError} alike, ${drawn} drawn`);
  }));

test('a sketch opens by drop or dialog, survives a reload and a bad file, and downloads', () =>
  inPage(DESKTOP, async (page) => {
    const file = (name) => path.join(root, `tests/fixtures/sketches/${name}.json`);
    const drop = (name, text) => page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, text]);
    const showsTheBlueSquare = () => eventually(async () => assert.deepEqual([...(await screenshot(page, { x: 915, y: 225, width: 1, height: 1 })).data], [51, 153, 255, 255]));

    await open(page, '');
    await drop('mine.json', fs.readFileSync(file('clockwise-winding-repaired'), 'utf8'));
    await hashBecomes(page, '#sandbox/1');
    await showsTheBlueSquare();
    await page.reload();
    await showsTheBlueSquare();

    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 300, 97)]);
    assert.equal(download.suggestedFilename(), 'mine.json');
    assert.deepEqual(nativeRender(file('clockwise-winding-repaired')).data, nativeRender(await download.saveAs(path.join(world.scratch, 'mine.json')).then(() => path.join(world.scratch, 'mine.json'))).data);

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 225, 97)]);
    await chooser.setFiles(file('random-1'));
    await hashBecomes(page, '#sandbox/2');
    await page.goBack();
    await drop('broken.json', '{');
    await showsTheBlueSquare();
  }));
