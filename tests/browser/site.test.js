import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { brotli, site } from './harness.js';
import { DESKTOP, clipspace, hashBecomes, inPage, open, world } from './support.js';

/** In bytes after brotli. Raise it only for a feature that is worth it, and say so in the commit. */
const DOWNLOAD_CEILING = 1_420_000;

const files = fs.readdirSync(site, { recursive: true }).filter((file) => fs.statSync(path.join(site, file)).isFile());
const steps = () => clipspace('list').trim().split('\n').map((row) => row.split(' ')[0]);

test('the download stays under its ceiling', (t) =>
  inPage(DESKTOP, async (page) => {
    const before = world.server.served.length;
    await open(page, '');
    const total = world.server.served.slice(before).reduce((sum, { file }) => sum + brotli(fs.readFileSync(file)).length, 0);
    t.diagnostic(`${total} bytes`);
    assert.ok(total > 500_000 && total <= DOWNLOAD_CEILING, `${total} bytes`);
  }));

test('everything that the app loads is named by its content, and names no folder of the builder', () => {
  const assets = files.filter((file) => file.startsWith('assets'));
  assert.deepEqual(assets.filter((file) => !/-[0-9a-f]{10}[./]/.test(file)), []);
  assert.ok(!fs.readFileSync(path.join(site, assets.find((file) => file.endsWith('.wasm')))).includes('.cargo/registry'));
});

test('no link in the book is dead, and every step has its figure and its way back', () =>
  inPage(DESKTOP, async (page) => {
    const [pages, known] = [new Map(), steps()];
    // toc.html is a frame with no icon. Opened alone, it makes the browser ask the host for one.
    await page.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
    for (const file of files.filter((file) => /^book.*\.html$/.test(file))) {
      await page.goto(world.server.url + file);
      pages.set(file, await page.evaluate(() => ({
        ids: [...document.querySelectorAll('[id]')].map((element) => element.id),
        links: [...document.querySelectorAll('a[href], link[href], img, script[src]')].map((element) => element.href ?? element.src),
        alts: [...document.querySelectorAll('main img')].map((image) => image.alt),
        text: document.querySelector('main')?.innerText ?? '',
      })));
    }
    const live = new Set();
    for (const [file, { links, alts, text }] of pages) {
      assert.ok(alts.every((alt) => alt.length > 20), `${file} has a picture with no description`);
      if (file.startsWith('book/course')) assert.doesNotMatch(text, /\\(frac|tint|text)|@[a-z]/, file);
      for (const link of links.filter((link) => link.startsWith(world.server.url))) {
        const [target, anchor] = decodeURI(link.slice(world.server.url.length)).split('#');
        assert.ok(files.includes(target), `${file} links to ${link}`);
        if (target === 'index.html' && anchor) live.add(anchor.split('?')[0]);
        else if (anchor) assert.ok(pages.get(target).ids.includes(anchor), `${file} links to ${link}`);
      }
    }
    assert.deepEqual([...live].sort(), [...known].sort());
    for (const [lesson, step] of known.map((path) => path.split('/'))) {
      assert.ok(pages.get(`book/course/${lesson}.html`).ids.includes(step));
    }
  }));

test('the book can be searched, speaks its maths, and opens a step live', () =>
  inPage(DESKTOP, async (page) => {
    await page.goto(`${world.server.url}book/index.html?search=frustum`);
    await page.getByRole('link', { name: /A box and a frustum/ }).click();
    await page.waitForURL(/perspective\.html/);
    assert.ok((await page.locator('math mfrac').count()) > 10);
    assert.ok((await page.locator('math').allTextContents()).some((maths) => maths.includes('1.30')));
    await page.getByRole('link', { name: '0.0001' }).click();
    await page.waitForSelector('body.live');
    await hashBecomes(page, '#perspective/precision?near=0.0001');
  }));

test("the book's numbers are those of the figure beside them", () => {
  const page = fs.readFileSync(path.join(site, 'book/course/perspective.html'), 'utf8');
  const [, aspect] = page.replace(/<[^>]*>/g, '').match(/The picture is ([\d.]+) times as wide/);
  assert.equal(aspect, (Math.round(0.55 * 729) / 336).toFixed(2));
});
