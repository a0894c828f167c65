import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, PHONE_PICTURE, PICTURE, click, clipspace, eventually, frames, hashBecomes, inPage, line, open, screenshot, shows, showsShaded, touch, world } from './support.js';

const TEXT = { x: 190, y: 50, width: 355, height: 600 };

test('every lesson opens with no download, and draws what the desktop draws', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '');
    await hashBecomes(page, '#orthographic/letter');
    const requests = world.server.served.length;
    const steps = clipspace('list').trim().split('\n').map((row) => row.split(' ')[0]);
    for (const lesson of new Set(steps.map((step) => step.split('/')[0]))) {
      // Marks are drawn over the picture, so look at these lessons in steps without any.
      const unmarked = { 'look-at': 'look-at/which-matrix?invert_camera=true', 'depth-test': 'depth-test/comparison' };
      const step = unmarked[lesson] ?? steps.find((s) => s.startsWith(`${lesson}/`));
      await page.evaluate((hash) => (location.hash = hash), step);
      await (/^(attribute|interleaving)/.test(lesson) ? showsShaded : shows)(page, step);
    }
    assert.equal(world.server.served.length, requests);
  }));

test('the address follows the step and its settings, and Back, Forward and reload work', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#culling');
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await page.mouse.move(700, 430);
    await page.mouse.down();
    await page.mouse.move(820, 430, { steps: 12 });
    await page.mouse.up();
    await hashBecomes(page, /^#culling\/facing\?rotate=30,1\d\d,0$/);
    await click(page, 620, 66);
    await page.keyboard.press('z');
    await hashBecomes(page, /\?cull_face=false&depth_test=true&rotate=/);
    const link = await page.evaluate(() => location.hash);
    await shows(page, link);
    assert.equal(await entries(), before);

    await click(page, 490, 691);
    await hashBecomes(page, '#culling/green-front');
    assert.equal(await entries(), before + 1);
    await page.goBack();
    await shows(page, link);
    await page.reload();
    await shows(page, link);
    await page.goForward();
    await shows(page, 'culling/green-front');
    assert.equal(await page.title(), 'The green front · Culling · clipspace');
  }));

test('Copy link copies the whole address', () =>
  inPage({ ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
    await open(page, '#perspective?fov=60');
    await click(page, 953, 22);
    await eventually(async () => assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${world.server.url}#perspective/frustum?fov=60`));
  }));

test('Copy link works on a host with no HTTPS', () =>
  inPage({ ...DESKTOP, permissions: ['clipboard-read'] }, async (page) => {
    await page.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
    await open(page, '#culling');
    await click(page, 953, 22);
    await eventually(async () => assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${world.server.url}#culling/facing`));
  }));

test('a key that is down when the window loses the focus is let go', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#look-at/fly');
    await page.keyboard.down('d');
    await page.waitForTimeout(200);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await hashBecomes(page, /camera_position=/);
  }));

test('a malformed link opens the nearest place, and stays text', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, `#prespective/frustrum?fov=60&${encodeURIComponent('<img src=x onerror=alert(1)>')}=1&near=%`);
    await hashBecomes(page, '#perspective/frustum?fov=60');
    assert.equal(await page.locator('img').count(), 1);
    const withNotice = await screenshot(page, TEXT);
    await page.reload();
    await shows(page, 'perspective?fov=60');
    assert.notDeepEqual(withNotice.data, (await screenshot(page, TEXT)).data, 'no notice was shown');
  }));

test('it reopens where the learner left off', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#depth-test/sorting?quad_order=sorted');
    await page.goto('about:blank');
    await open(page, '');
    await hashBecomes(page, '#depth-test/sorting?quad_order=sorted');
  }));

test('it works where storage is denied', () =>
  inPage(DESKTOP, async (page) => {
    await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } }));
    await open(page, '#culling');
    await page.keyboard.press('PageDown');
    await hashBecomes(page, '#culling/green-front');
  }));

test('it draws nothing while idle', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#multiple-objects');
    await eventually(async () => {
      const before = await page.evaluate(() => window.draws.count);
      await frames(page, 60);
      assert.equal(await page.evaluate(() => window.draws.count), before);
    });
  }));

test('after a lost context the learner is where they were', () =>
  inPage(DESKTOP, async (page) => {
    await open(page, '#depth-test/comparison?cull_face=true&rotate=10,50,0');
    for (const [key, link] of [['z', 'depth-test/comparison?cull_face=true&depth_test=false&rotate=10,50,0'], ['c', 'depth-test/comparison?cull_face=false&depth_test=false&rotate=10,50,0']]) {
      const canvas = await page.$('canvas');
      await canvas.evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
      await page.waitForFunction((old) => !old.isConnected, canvas);
      await frames(page, 10);
      await page.keyboard.press(key);
      await shows(page, link);
    }
  }));

test('on a phone, fingers drag sliders, move the camera and scroll the text', () =>
  inPage(PHONE, async (page) => {
    await open(page, '#camera-inverse');
    assert.deepEqual(await page.$eval('canvas', (canvas) => [canvas.width, canvas.height]), [780, 1688]);
    await shows(page, 'camera-inverse', PHONE_PICTURE);

    await touch(page, line([240, 381], [225, 381]));
    await hashBecomes(page, /camera_position=\d+,0,400$/);
    await touch(page, [[107, 120]], 400);
    await hashBecomes(page, /camera_position=\d+,[1-9][\d.]*,400$/);

    const [link, before] = [await page.evaluate(() => location.hash), await screenshot(page, { x: 0, y: 360, width: 390, height: 400 })];
    await touch(page, line([60, 740], [60, 450]));
    assert.notDeepEqual((await screenshot(page, { x: 0, y: 360, width: 390, height: 400 })).data, before.data);
    assert.equal(await page.evaluate(() => location.hash), link);
    await touch(page, [[330, 815]]);
    await hashBecomes(page, '#camera-inverse/two-motions');
  }));

for (const [name, options] of [['wheel', DESKTOP], ['finger', PHONE]]) {
  test(`an embedded step takes neither the focus nor the host page's scrolling by ${name}`, () =>
    inPage(options, async (page) => {
      const host = `<meta name="viewport" content="width=device-width"><body style="margin:0;height:4000px"><input autofocus style="position:fixed;bottom:0">
        <iframe src="./?embed#depth-test/comparison" style="width:100%;height:700px;border:0"></iframe>`;
      await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body: host }));
      await page.goto(`${world.server.url}host.html`);
      await page.frameLocator('iframe').locator('body.live').waitFor();
      assert.equal(await page.evaluate(() => document.activeElement.tagName), 'INPUT');
      if (name === 'wheel') await shows(page, 'depth-test/comparison', { ...PICTURE, x: 366, y: 0, width: 914 });
      await eventually(async () => {
        if (name === 'wheel') await page.mouse.move(700, 200).then(() => page.mouse.wheel(0, 300));
        else await touch(page, line([30, 650], [30, 150]));
        assert.ok(await page.evaluate(() => scrollY > 0));
      });
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    }));
}
