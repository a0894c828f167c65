import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, eventually, inPage, open, shows, world } from './support.js';

const STEP = '#culling/mirror';

async function assertWayOut(page, words) {
  await page.getByText(words).waitFor();
  await page.getByRole('link', { name: /Read this step in the book|^Mirrors$/ }).click();
  await page.waitForURL(`${world.server.url}book/course/culling.html#mirror`);
}

test('the text and a still picture come before the app', () =>
  inPage(DESKTOP, async (page) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
    await page.goto(`${world.server.url}${STEP}?scale=-1,1,1`, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'Mirrors' }).waitFor();
    await page.getByRole('progressbar').waitFor();
    await page.waitForFunction(() => document.images[0].naturalWidth === 729 && document.images[0].alt.includes('green front'));
    release();
    await page.waitForSelector('body.live');
    assert.equal(await page.$eval('progress', (bar) => bar.value.toFixed(3)), '1.000');
  }));

test('with no WebGL2', () =>
  inPage(DESKTOP, async (page) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(world.server.url + STEP);
    await assertWayOut(page, 'cannot draw with WebGL2');
  }));

test('with JavaScript off', () =>
  inPage({ ...DESKTOP, javaScriptEnabled: false }, async (page) => {
    await page.goto(world.server.url + STEP);
    assert.match(await page.locator('noscript p').first().innerText(), /needs JavaScript/);
    assert.equal(await page.locator('#steps a[id]:visible').getAttribute('href'), 'book/course/culling.html#mirror');
  }));

for (const file of ['*.wasm', 'clipspace-*.js', 'course-*.json']) {
  test(`when ${file} does not arrive`, () =>
    inPage({ ...DESKTOP, expectErrors: true }, async (page) => {
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
      await page.goto(world.server.url + STEP);
      await assertWayOut(page, 'could not be downloaded');
    }));
}

test('after a panic', () =>
  inPage({ ...DESKTOP, expectErrors: true }, async (page) => {
    await open(page, '#culling/front-face');
    await page.keyboard.press('PageDown');
    await page.waitForURL(`**/${STEP}`);
    // A lesson with no steps breaks what the app relies on, which no input of a learner's can do.
    await page.route('**/course-*.json', (route) => route.fulfill({ json: { locale: 'en', locales: [], lessons: [{ id: 'x', title: '', steps: [], derivation: [], assumes: '', settings: '', stock: { models: [], sketches: [] } }] } }));
    await page.reload();
    await page.getByText('panicked at').waitFor();
    await assertWayOut(page, 'because of a fault');
  }));

test('while a lost context cannot be had again the page says so, and then carries on', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#depth-test/comparison?rotate=10,50,0');
    await page.evaluate(() => {
      const gl = document.querySelector('canvas').getContext('webgl2');
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = () => null;
      window.giveBack = () => (HTMLCanvasElement.prototype.getContext = getContext);
      gl.getExtension('WEBGL_lose_context').loseContext();
    });
    await page.getByText('has taken the GPU away').waitFor();
    await page.waitForTimeout(500);
    await page.evaluate(() => window.giveBack());
    await shows(page, 'depth-test/comparison?rotate=10,50,0');
  }));

test('a language that cannot be downloaded is not remembered, and never keeps the course from opening', () =>
  inPage({ ...DESKTOP, expectErrors: true }, async (page) => {
    const isEnglish = () => eventually(async () => assert.deepEqual([await page.title(), await page.getAttribute('html', 'lang')], ['Mirrors · Culling · clipspace', 'en']));
    const refuse = () => page.route('**/course-vi-*.json', (route) => route.fulfill({ status: 503 }));
    const askForIt = () => page.evaluate((link) => (location.hash = link), `${STEP}?lang=vi`);
    await refuse();
    // The page's own words arrive after the course has been refused.
    await page.route('**/words.json', (route) => setTimeout(() => route.continue().catch(() => {}), 300));
    await open(page, STEP);
    await Promise.all([page.waitForResponse('**/course-vi-*.json'), askForIt()]);
    await page.waitForTimeout(600);
    await isEnglish();
    await page.unroute('**/course-vi-*.json');
    await page.reload();
    await isEnglish();

    await askForIt();
    await eventually(async () => assert.match(await page.evaluate(() => localStorage.getItem('clipspace/preferences.json') ?? ''), /"vi"/));
    await refuse();
    await page.reload();
    await isEnglish();
  }));
