// Exported pages, and the recorder on those and on pages written in other styles.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { root, site } from './harness.js';
import { DESKTOP, assertSamePicture, click, clipspace, frames, inPage, nativeRender, open, world } from './support.js';

const scratch = (name) => path.join(world.scratch, name);

async function load(page, html) {
  await page.route('**/mine.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(`${world.server.url}mine.html`);
  await frames(page);
}

async function canvasOf(page) {
  const address = await page.$eval('canvas', (canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
}

/** Every pixel but those along edges must agree, so that shaded pictures count too. */
function assertAlike(actual, expected, name) {
  assertSamePicture(actual, expected, { name });
  const drawn = expected.data.filter((_, n) => n % 4 === 3 && expected.data[n]).length;
  const differing = expected.data.filter((channel, n) => Math.abs(channel - actual.data[n]) > 3).length / 4;
  assert.ok(drawn > 500 && differing < 0.03 * drawn, `${name}: ${differing} of ${drawn}`);
}

async function assertRecorded(page, name) {
  const sketch = await page.evaluate(() => window.clipspace.record());
  fs.writeFileSync(scratch('recorded.json'), JSON.stringify(sketch));
  assert.deepEqual(JSON.parse(clipspace('inspect', scratch('recorded.json'))).errors, [], name);
  assertAlike(nativeRender(scratch('recorded.json')), await canvasOf(page), name);
  return sketch;
}

const recording = (work) => inPage(DESKTOP, async (page) => {
  await page.addInitScript({ path: path.join(site, 'recorder.js') });
  await work(page);
});

test('every lesson exports a page that draws its picture, and recording that page draws it again', () =>
  recording(async (page) => {
    const lessons = new Set(clipspace('list').trim().split('\n').map((row) => row.split('/')[0]));
    for (const target of [...lessons, 'perspective/box?projection=box', 'camera-inverse?camera_rotate=5,10,20', 'camera-inverse/thirty-what']) {
      clipspace('export', target, '--as', 'webgl2', '--size', '480x360', '-o', scratch('page.html'));
      await load(page, fs.readFileSync(scratch('page.html'), 'utf8'));
      assertAlike(await canvasOf(page), nativeRender(target, '--size', '480x360'), target);
      assert.deepEqual((await assertRecorded(page, target)).left_out, []);
    }
  }));

test('names and shader text stay text in an exported page', () =>
  inPage(DESKTOP, async (page) => {
    const hostile = '</script><img src=x><!-- `${window.ran = 1}`';
    const text = fs.readFileSync(path.join(root, 'tests/fixtures/sketches/clockwise-winding-repaired.json'), 'utf8');
    fs.writeFileSync(scratch('odd.json'), text.replaceAll('"quad"', JSON.stringify(hostile)).replaceAll('"vs"', '"class"').replaceAll('"fs"', '"gl"').replace('void main', () => `// ${hostile}\\nvoid main`));
    clipspace('export', scratch('odd.json'), '--as', 'webgl2', '-o', scratch('page.html'));
    await load(page, fs.readFileSync(scratch('page.html'), 'utf8'));
    assertAlike(await canvasOf(page), nativeRender(scratch('odd.json')), 'odd names');
    assert.deepEqual(await page.evaluate(() => [document.images.length, window.ran]), [0, undefined]);
  }));

test('the Export menu downloads a picture, a page and a project', () =>
  inPage(DESKTOP, async (page) => {
    const link = 'depth-test/comparison';
    await open(page, `#${link}`);
    for (const [extension, y] of [['png', 112], ['html', 140], ['tar', 167]]) {
      await click(page, 1025, 22);
      const [download] = await Promise.all([page.waitForEvent('download'), click(page, 1060, y)]);
      assert.equal(download.suggestedFilename(), `depth-test-comparison.${extension}`);
      await download.saveAs(scratch(`exported.${extension}`));
    }
    const expected = nativeRender(link, '--size', '729x336');
    assertAlike(PNG.sync.read(fs.readFileSync(scratch('exported.png'))), expected, 'png');
    assert.match(execFileSync('tar', ['-xOf', scratch('exported.tar'), 'scene/src/scene.rs'], { encoding: 'utf8' }), /let p_projection = pixels\(729\.0/);
    await load(page, fs.readFileSync(scratch('exported.html'), 'utf8'));
    assertAlike(await canvasOf(page), expected, 'html');
  }));

const pageWith = (script) => `<canvas width="160" height="120"></canvas><script>
  const vs = 'attribute vec3 tint; attribute vec2 corner; uniform float shift; varying vec3 v; void main() { gl_Position = vec4(corner.x + shift, corner.y, 0, 1); v = tint; }';
  const fs = 'precision mediump float; varying vec3 v; void main() { gl_FragColor = vec4(v, 1); }';
  const context = (kind) => document.querySelector('canvas').getContext(kind, { antialias: false, preserveDrawingBuffer: true });
  window.count = 0;
  const animate = (draw) => requestAnimationFrame(function frame() { if (!window.paused) draw(window.count++); requestAnimationFrame(frame); });
  ${script}</script>`;

const WEBGL1 = `const gl = context('webgl'), oes = gl.getExtension('OES_vertex_array_object'), program = gl.createProgram();
  for (const [kind, source] of [[gl.VERTEX_SHADER, vs], [gl.FRAGMENT_SHADER, fs]]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source); gl.compileShader(shader); gl.attachShader(program, shader); gl.deleteShader(shader);
  }
  gl.linkProgram(program); gl.useProgram(program);
  const [vao, corners, shift] = [oes.createVertexArrayOES(), gl.createBuffer(), gl.getUniformLocation(program, 'shift')];
  oes.bindVertexArrayOES(vao);
  gl.bindBuffer(gl.ARRAY_BUFFER, corners); gl.bufferData(gl.ARRAY_BUFFER, 24, gl.DYNAMIC_DRAW);
  gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array([-0.8, -0.8, 0.5, -0.8]));
  gl.vertexAttribPointer(gl.getAttribLocation(program, 'corner'), 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(gl.getAttribLocation(program, 'corner'));
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer()); gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array([0, 1, 2]), gl.STATIC_DRAW);
  gl.vertexAttrib3f(gl.getAttribLocation(program, 'tint'), 1, 0.6, 0.2); gl.uniform1f(shift, 0.2); gl.clearColor(0, 0, 0.4, 1);
  animate((n) => {
    gl.clear(gl.COLOR_BUFFER_BIT); oes.bindVertexArrayOES(vao);
    gl.bufferSubData(gl.ARRAY_BUFFER, 16, new Float32Array([Math.sin(n) / 2, 0.8]));
    gl.drawElements(gl.TRIANGLES, 3, gl.UNSIGNED_SHORT, 0); oes.bindVertexArrayOES(null);
  });`;

const TWGL = `const gl = context('webgl2'), info = twgl.createProgramInfo(gl, [vs, fs]);
  const buffers = twgl.createBufferInfoFromArrays(gl, {
    corner: { numComponents: 2, data: [-0.6, -0.6, 0.6, -0.6, 0.6, 0.6, -0.6, 0.6] }, tint: { numComponents: 3, data: [1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0] }, indices: [0, 1, 2, 0, 2, 3] });
  animate((n) => {
    gl.viewport(0, 0, 160, 120); gl.clear(gl.COLOR_BUFFER_BIT); gl.useProgram(info.program);
    twgl.setBuffersAndAttributes(gl, info, buffers); twgl.setUniforms(info, { shift: Math.sin(n) / 4 }); twgl.drawBufferInfo(gl, buffers);
  });`;

test('the recorder follows animated WebGL1 and twgl.js pages, and does not grow', () =>
  recording(async (page) => {
    await page.route('**/twgl.js', (route) => route.fulfill({ path: path.join(root, 'node_modules/twgl.js/dist/7.x/twgl.js') }));
    for (const [name, html] of [['WebGL1', pageWith(WEBGL1)], ['twgl.js', `<script src="twgl.js"></script>${pageWith(TWGL)}`]]) {
      await load(page, html);
      const lengths = [];
      for (const count of [5, 60]) {
        await page.evaluate(() => (window.paused = false));
        await page.waitForFunction((count) => window.count > count && (window.paused = true), count);
        const sketch = await assertRecorded(page, name);
        assert.deepEqual(sketch.left_out, [], name);
        lengths.push(sketch.calls.length);
      }
      assert.equal(lengths[0], lengths[1], name);
    }
  }));

test("the recorder's button saves a file, and says what it left out", () =>
  recording(async (page) => {
    await load(page, pageWith(`${WEBGL1} gl.createTexture(); gl.enable(gl.BLEND);`));
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Record for clipspace').click()]);
    await page.getByText('lack: createTexture, enable(BLEND)').waitFor();
    await download.saveAs(scratch('saved.json'));
    assert.deepEqual(JSON.parse(clipspace('inspect', scratch('saved.json'))).findings, []);
  }));
