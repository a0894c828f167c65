// Runs the checks in tests/portable, as wasm, on the browser's own WebGL2.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root, site } from './harness.js';
import { DESKTOP, assertSamePicture, inPage, nativeRender, world } from './support.js';

const assets = path.join(site, 'assets');
const course = fs.readFileSync(path.join(assets, fs.readdirSync(assets).find((name) => name.startsWith('course-en-'))), 'utf8');

test("the lessons' promises, findings and replies hold", (t) =>
  inPage(DESKTOP, async (page) => {
    await page.route('**/checks/', (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }));
    await page.route('**/checks/portable_*', (route) => route.fulfill({ path: path.join(root, 'target/checks', path.basename(route.request().url())) }));
    // Afresh for each, since a panic leaves the wasm of no use.
    async function load() {
      await page.goto(`${world.server.url}checks/`);
      await page.evaluate(async () => {
        window.checks = await import('./portable_checks.js');
        await window.checks.default({ module_or_path: './portable_checks_bg.wasm' });
      });
    }
    await load();
    const names = await page.evaluate(() => window.checks.names());
    assert.ok(names.length >= 20);
    for (const name of names) {
      await t.test(name.replaceAll('_', ' '), async () => {
        await load();
        const failure = await page.evaluate(([name, course]) => {
          let message;
          window.failed = (text) => (message = text);
          try {
            window.checks.check(name, course, document.createElement('canvas').getContext('webgl2'));
          } catch (error) {
            return message ?? String(error);
          }
        }, [name, course]);
        assert.equal(failure, undefined);
      });
    }
  }));

test('the comparison of pictures fails on wrong shading', () => {
  const right = nativeRender('attribute-pointer/stride');
  assertSamePicture(nativeRender('attribute-pointer/stride'), right);
  assert.throws(() => assertSamePicture(nativeRender('attribute-pointer/stride?color_offset=9'), right), /pixels differ/);
});
