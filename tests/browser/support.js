// What the browser tests share. The app is a canvas, so they point at places and read pixels.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before } from 'node:test';
import { PNG } from 'pngjs';
import { countDraws, launch, root, serve, site } from './harness.js';

export const DESKTOP = { viewport: { width: 1280, height: 720 }, colorScheme: 'dark' };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, colorScheme: 'dark' };
/** Where the picture is in those two windows. */
export const PICTURE = { x: 551, y: 44, width: 729, height: 336 };
export const PHONE_PICTURE = { x: 0, y: 44, width: 390, height: 304 };

/** Neighbours that differ by more than this in a channel are on two sides of an edge. */
const STEEPEST_SHADING = 12;

export const world = {};
before(async () => {
  [world.server, world.browser] = await Promise.all([serve(site), launch()]);
  world.scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'clipspace-'));
});
after(async () => {
  world.server.close();
  await world.browser.close();
  fs.rmSync(world.scratch, { recursive: true });
});

export function clipspace(...parameters) {
  const options = { cwd: root, encoding: 'utf8', maxBuffer: 1 << 26 };
  return execFileSync(path.join(root, 'target/debug/clipspace'), parameters, options);
}

export function nativeRender(target, ...options) {
  const file = path.join(world.scratch, 'native.png');
  clipspace('render', target, '-o', file, ...options);
  return PNG.sync.read(fs.readFileSync(file));
}

/** Gives `test` a new page, and then checks that it logged no error and asked no other host. */
export async function inPage(options, test) {
  const { expectErrors, ...contextOptions } = options;
  const context = await world.browser.newContext(contextOptions);
  const [errors, strangers] = [[], []];
  await context.addInitScript(countDraws);
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (entry) => {
    if (entry.type() === 'error' || /GL_INVALID|WebGL: INVALID/.test(entry.text())) errors.push(`${entry.text()} ${entry.location().url}`);
  });
  page.on('request', (request) => /^(data:|blob:)/.test(request.url()) || request.url().startsWith(world.server.url) || strangers.push(request.url()));
  try {
    await test(page);
    assert.deepEqual({ errors: expectErrors ? [] : errors, strangers }, { errors: [], strangers: [] });
  } finally {
    await context.close();
  }
}

export async function open(page, address) {
  await page.goto(world.server.url + address);
  await page.waitForSelector('body.live');
  await frames(page);
}

export function frames(page, count = 3) {
  return page.evaluate(async (count) => {
    for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
  }, count);
}

export async function click(page, x, y) {
  await page.mouse.move(x, y);
  await frames(page);
  await page.mouse.click(x, y);
  await frames(page);
}

export function hashBecomes(page, wanted) {
  return eventually(async () => {
    const hash = await page.evaluate(() => location.hash);
    if (wanted instanceof RegExp) assert.match(hash, wanted);
    else assert.equal(hash, wanted);
  });
}

export async function eventually(check) {
  for (const deadline = Date.now() + 20_000; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export async function screenshot(page, clip) {
  return PNG.sync.read(await page.screenshot({ clip, scale: 'css' }));
}

/**
 * By the rule in tests/fixtures/README.md, over the rows from `top` to `bottom`.
 * `background` is what stands in `actual` for a transparent pixel.
 */
export function assertSamePicture(actual, expected, { top = 1, bottom = expected.height - 1, background, name = '' } = {}) {
  const { width } = expected;
  const at = (n) => expected.data.readUInt32BE(4 * n);
  const apart = (color, data, n) => Math.max(...[0, 1, 2, 3].map((c) => Math.abs(color[c] - data[4 * n + c])));
  let [wrong, drawn] = [0, 0];
  for (let n = top * width; n < bottom * width; n++) {
    if (n % width === 0 || n % width === width - 1) continue;
    if (at(n) !== 0) drawn++;
    const own = expected.data.subarray(4 * n, 4 * n + 4);
    const neighbours = [-width, 0, width].flatMap((row) => [n + row - 1, n + row, n + row + 1]).filter((m) => at(m) !== at(n));
    const slope = Math.max(0, ...neighbours.map((m) => apart(own, expected.data, m)));
    const wanted = at(n) === 0 && background ? background : own;
    if (slope <= STEEPEST_SHADING && apart(wanted, actual.data, n) > 1 + Math.floor(slope / 2)) wrong++;
  }
  assert.ok(wrong <= Math.max(8, drawn / 500), `${name}: ${wrong} of ${drawn} pixels differ`);
}

/** The picture on screen is the command line's, between the switches and the footer. */
export function shows(page, link, room = PICTURE) {
  const { outside } = JSON.parse(clipspace('inspect', link)).settings;
  const clip = { ...room, width: outside ? Math.round(0.55 * room.width) : room.width };
  const expected = nativeRender(link, '--size', `${clip.width}x${clip.height}`);
  const options = { top: 44, bottom: clip.height - 34, background: [13, 15, 19, 255], name: link };
  return eventually(async () => assertSamePicture(await screenshot(page, clip), expected, options));
}

/** The same for a shaded picture, which has no flat areas: nearly all its drawn pixels are close. */
export function showsShaded(page, link) {
  const { data } = nativeRender(link, '--size', `${PICTURE.width}x${PICTURE.height}`);
  const drawn = Array.from({ length: data.length / 4 }, (_, n) => 4 * n).filter((n) => data[n + 3]);
  return eventually(async () => {
    const actual = (await screenshot(page, PICTURE)).data;
    const close = drawn.filter((n) => [0, 1, 2].every((c) => Math.abs(actual[n + c] - data[n + c]) <= 4));
    assert.ok(drawn.length > 5000 && close.length > 0.85 * drawn.length, `${link}: ${close.length} of ${drawn.length}`);
  });
}

export async function touch(page, points, holdMs = 0) {
  const cdp = await page.context().newCDPSession(page);
  for (const [n, [x, y]] of points.entries()) {
    await cdp.send('Input.dispatchTouchEvent', { type: n ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
    await frames(page, 2);
  }
  await page.waitForTimeout(holdMs);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await frames(page);
}

export const line = ([x1, y1], [x2, y2]) => Array.from({ length: 9 }, (_, n) => [x1 + ((x2 - x1) * n) / 8, y1 + ((y2 - y1) * n) / 8]);
