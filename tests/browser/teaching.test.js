// A teacher's course on a site of its own, the languages, and the lecture view.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root, serve } from './harness.js';
import { DESKTOP, PICTURE, click, clipspace, eventually, frames, hashBecomes, inPage, open, screenshot, world } from './support.js';

const archive = path.join(root, 'target/clipspace-site.tar.gz');

function add(folder, name, text) {
  fs.mkdirSync(folder, { recursive: true });
  fs.appendFileSync(path.join(folder, name), `${text}\n`);
}

/** Serves a site in place of the built-in one. */
async function hosted(folder, visit) {
  const usual = world.server;
  world.server = await serve(folder);
  try {
    await inPage(DESKTOP, visit);
  } finally {
    world.server.close();
    world.server = usual;
  }
}

const fetched = (since) => world.server.served.slice(since).map(({ file }) => path.basename(file));

test('the tutorial leads from an empty folder to a hosted exercise on an OBJ model', async () => {
  const [course, site] = ['my-course', 'my-site'].map((name) => path.join(world.scratch, name));
  clipspace('new', course);
  clipspace('site', course, '-o', site, '--from', archive);
  add(site, 'CNAME', 'example.org');
  const tutorial = fs.readFileSync(path.join(root, 'book/src/authoring.md'), 'utf8');
  const blocks = [...tutorial.matchAll(/<!-- file: (\S+) -->\n```\w+\n([^]*?)```/g)];
  assert.equal(blocks.length, 5);
  for (const [, name, text] of blocks) add(path.join(course, 'pyramid'), name, text);
  assert.match(clipspace('check', course), /Steps: 5\. Exercises: 2\./);
  clipspace('site', course, '-o', site, '--from', archive);
  assert.ok(fs.existsSync(path.join(site, 'CNAME')));
  assert.equal(fs.readdirSync(path.join(site, 'assets')).filter((name) => /^(course|stills)/.test(name)).length, 2);
  assert.throws(() => clipspace('site', course, '-o', course, '--from', archive), /folder of its own/);

  await hosted(site, async (page) => {
    await page.goto(`${world.server.url}book/index.html`);
    await page.getByRole('link', { name: 'A pyramid' }).click();
    assert.ok(await page.locator('img').first().evaluate((image) => image.decode().then(() => image.naturalWidth > 1000)));
    await page.getByRole('link', { name: '30°' }).click();
    await page.waitForSelector('body.live');
    await hashBecomes(page, '#pyramid/zoom?fov=30');
    const { data } = await screenshot(page, PICTURE);
    assert.ok(data.filter((green, n) => n % 4 === 1 && green > 100 && green > 1.8 * data[n - 1]).length > 30_000);

    const solved = () => page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([name]) => name.endsWith('.progress.json'))[1]).content.solved);
    await open(page, '#pyramid/inside-out');
    await click(page, 248, 182);
    assert.deepEqual(await solved(), []);
    await click(page, 695, 402);
    await click(page, 248, 182);
    await eventually(async () => assert.deepEqual(await solved(), ['pyramid/inside-out']));
  });
});

test("a stranger's text stays text on every page", async () => {
  const [course, site] = ['strange', 'strange-site'].map((name) => path.join(world.scratch, name));
  const trap = '"><img src=x onerror=alert(1)></script>{{#include /etc/passwd}}';
  const plain = trap.replace(/[<>{}#"]/g, '\\$&');
  add(path.join(course, 'l'), 'lesson.toml', "format = 1\nset.projection = 'pixels'\n[[step]]\nid = 's'");
  add(path.join(course, 'l'), 'en.md', [
    `# ${plain}.`, `## ${plain}.`, `### ${plain} {#s}`, plain, `\`${trap}\``, `\`\`\`${trap}\n${trap}\n\`\`\``,
    '[link](https://example.org/"onmouseover="alert`1`)', '$\\text{<img src=x onerror=alert(1)>}$ $\\operatorname{<b>}$ $\\operatorname{<mi/onmouseover=x>}$', `#### ${plain}.`, plain,
  ].join('\n\n'));
  clipspace('site', course, '-o', site, '--from', archive);
  await hosted(site, async (page) => {
    await page.route('**/*.wasm', () => {});
    for (const address of ['book/course/l.html', 'book/index.html', 'index.html']) {
      await page.goto(world.server.url + address, { waitUntil: 'commit' });
      await page.getByText('onerror=alert(1)').first().waitFor({ state: 'attached' });
      assert.equal(await page.locator('[onerror], [onmouseover], b, img[src=x]').count(), 0, address);
    }
  });
});

test('an English reader downloads nothing of the other languages, until a link asks for one', () =>
  inPage(DESKTOP, async (page) => {
    const since = world.server.served.length;
    await open(page, '#perspective/scaling?fov=60');
    assert.deepEqual(fetched(since).filter((name) => /zh-|-vi-|\.otf|words/.test(name)), []);
    await page.evaluate(() => (location.hash += '&lang=vi'));
    await eventually(async () => assert.match(await page.title(), /Phối cảnh/));
    await hashBecomes(page, '#perspective/scaling?fov=60');
    assert.deepEqual(fetched(since).filter((name) => /zh-|^han/.test(name)), []);
    await page.reload();
    await eventually(async () => assert.match(await page.title(), /Phối cảnh/));
  }));

test('the language follows the browser, on the waiting page too, and is switched in place', async () => {
  for (const [locale, tag, title] of [['zh-TW', 'zh-Hant', /透視/], ['zh-CN', 'zh-Hans', /透视/], ['fr-FR', 'en', /Perspective/]]) {
    await inPage({ ...DESKTOP, locale }, async (page) => {
      await open(page, '#perspective/scaling?fov=60');
      assert.match(await page.title(), title);
      assert.equal(await page.getAttribute('html', 'lang'), tag);
      assert.equal(/\p{Script=Han}/u.test(await page.textContent('#text h1')), tag !== 'en');
      assert.equal(/\p{Script=Han}/u.test(await page.textContent('#as-page')), tag !== 'en');
      await click(page, 1230, 22);
      await click(page, 1210, 142);
      await eventually(async () => assert.match(await page.title(), /Phối cảnh/));
      assert.equal(await page.getAttribute('#as-page', 'href'), 'book/course-vi/perspective.html#scaling');
    });
  }
});

test('F fills the screen for a lecture, and leaving full screen ends it', () =>
  inPage(DESKTOP, async (page) => {
    const isStage = async () => (await screenshot(page, { x: 4, y: 200, width: 1, height: 1 })).data[0] === 13;
    await open(page, '#perspective');
    await page.keyboard.press('f');
    await page.waitForFunction(() => document.fullscreenElement);
    await eventually(async () => assert.ok(await isStage()));
    await page.keyboard.press('PageDown');
    await hashBecomes(page, '#perspective/box');
    await page.evaluate(() => document.exitFullscreen());
    await frames(page);
    await eventually(async () => assert.ok(!(await isStage())));
  }));
