// A learner's work, under a real keyboard, in two tabs, and with two courses on one origin.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root, serve } from './harness.js';
import { DESKTOP, click, clipspace, eventually, frames, hashBecomes, inPage, open, world } from './support.js';

const stored = (page, part) => page.evaluate((part) => Object.entries(localStorage).filter(([name]) => name.includes(part)).map(([, text]) => text).join('\n'), part);
const holds = (page, part, wanted) => eventually(async () => assert.match(await stored(page, part), wanted));

async function typeSlowly(page, text) {
  for (const key of text) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
}

test('Tab and Ctrl+Z stay in the shader editor, and its text outlasts a resize and a reload', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#attribute-arrays/slots');
    await click(page, 1010, 440);
    await click(page, 1150, 560);
    await page.keyboard.press('Control+End');
    await typeSlowly(page, ['/', '/', 'Tab', ...'color']);
    await holds(page, 'step.attribute-arrays.slots', /\/\/\\tcolor"/);
    await page.waitForTimeout(1200);
    await typeSlowly(page, 'zzz');
    await holds(page, 'step.attribute-arrays.slots', /colorzzz"/);
    await page.keyboard.press('Control+z');
    await page.setViewportSize({ width: 1000, height: 650 });
    await holds(page, 'step.attribute-arrays.slots', /\\tcolor".*"drew_in_time":true/s);
    await page.reload();
    await hashBecomes(page, '#attribute-arrays/slots');
    await holds(page, 'step.attribute-arrays.slots', /\\tcolor"/);
  }));

test('a number that is being typed when Back is pressed stays in its own step', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#perspective/too-eager');
    await page.keyboard.press('PageDown');
    await hashBecomes(page, '#perspective/speckles');
    await click(page, 875, 402);
    await typeSlowly(page, '42');
    await hashBecomes(page, '#perspective/speckles?near=42');
    await page.goBack();
    await frames(page, 10);
    await hashBecomes(page, '#perspective/too-eager');
    await holds(page, 'step.perspective.speckles', /near=42/);
  }));

test('a second tab opens a solved exercise solved, and a link does not replace the answer unseen', () =>
  inPage(DESKTOP, async (page) => {
    const other = await page.context().newPage();
    await open(other, '#culling');
    await page.bringToFront();
    await open(page, '#perspective/too-eager?near=10');
    await click(page, 248, 236);
    await holds(page, 'progress', /"solved":\["perspective\/too-eager"\]/);

    await other.bringToFront();
    await other.evaluate(() => (location.hash = 'perspective/too-eager'));
    await hashBecomes(other, '#perspective/too-eager?near=10');
    await other.evaluate(() => (location.hash = 'perspective/too-eager?near=500'));
    await holds(other, 'aside', /near=10/);
    await holds(other, 'step.perspective.too-eager', /near=500.*"solved":\{"query":"near=10"/);
  }));

test('two courses on one origin keep their own work, with an id or without', async () => {
  const host = path.join(world.scratch, 'host');
  for (const name of ['a', 'b', 'c']) {
    const course = path.join(world.scratch, name);
    clipspace('new', course);
    if (name !== 'a') fs.rmSync(path.join(course, 'course.toml'));
    clipspace('site', course, '-o', path.join(host, name), '--from', path.join(root, 'target/site'));
  }
  const usual = world.server;
  world.server = await serve(host);
  try {
    await inPage(DESKTOP, async (page) => {
      for (const [name, angle] of [['a', 10], ['b', 20], ['c', 30]]) {
        await open(page, `${name}/#first-lesson/lie-down`);
        await hashBecomes(page, '#first-lesson/lie-down');
        await page.evaluate((angle) => (location.hash += `?rotate=0,0,${angle}`), angle);
        await holds(page, 'lie-down', new RegExp(`rotate=0,0,${angle}`));
      }
      for (const [name, angle] of [['a', 10], ['b', 20], ['c', 30]]) {
        await open(page, `${name}/`);
        await hashBecomes(page, `#first-lesson/lie-down?rotate=0,0,${angle}`);
      }
    });
  } finally {
    world.server.close();
    world.server = usual;
  }
});

test('what a site stored in format 1 opens, in its language', () =>
  inPage(DESKTOP, async (page) => {
    const home = path.join(root, 'tests/fixtures/stored/home-1');
    const files = fs.readdirSync(home).map((name) => [name, fs.readFileSync(path.join(home, name), 'utf8')]);
    await page.addInitScript((files) => files.forEach(([name, text]) => localStorage.setItem(`clipspace/${name}`, text)), files);
    await open(page, '');
    await hashBecomes(page, '#depth-test/nearest-wins');
    assert.equal(await page.getAttribute('html', 'lang'), 'vi');
    await holds(page, 'built-in.step.depth-test.nearest-wins', /"on":false/);
  }));
