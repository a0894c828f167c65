// The browser's budgets, each beside the baseline page from the same run. Build the site first.
import { setTimeout as sleep } from 'node:timers/promises';
import { countDraws, launch, serve, site } from '../../tests/browser/harness.js';

const RUNS = Number(process.argv[2] ?? 5);
const SLOW_LINK = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
/** The first slider of a step, which is where the baseline has its own. */
const SLIDER = { from: 690, to: 800, y: 402 };
const DRAGS = { matrices: '#camera-inverse/three-matrices', derivation: '#look-at/backward', 'three objects': '#multiple-objects' };

const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];
const browser = await launch();

async function visit(url, measure, { slow = false } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(countDraws);
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await cdp.send('Network.enable');
  if (slow) await cdp.send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.draws?.first, null, { polling: 200 });
  const result = await measure(page, cdp);
  await context.close();
  return result;
}

function firstPictures(page) {
  return page.evaluate(() => {
    const stills = performance.getEntriesByType('resource').filter(({ name }) => name.includes('stills'));
    const painted = performance.getEntriesByName('first-contentful-paint').map(({ startTime }) => startTime);
    return { live: window.draws.first, still: Math.max(...stills.map(({ responseEnd }) => responseEnd), ...painted) };
  });
}

/** The main thread's CPU time for each frame in which something was drawn. */
async function dragCost(page, cdp) {
  const threadMs = async () => 1000 * (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const mouse = (type, x) => cdp.send('Input.dispatchMouseEvent', { type, x, y: SLIDER.y, button: 'left', buttons: 1, clickCount: 1 });
  await sleep(1000);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.mouse.move(SLIDER.from, SLIDER.y);
  await mouse('mousePressed', SLIDER.from);
  await page.evaluate(() => {
    let seen = window.draws.count;
    window.drawnFrames = 0;
    const look = () => {
      window.drawnFrames += Number(seen !== window.draws.count);
      seen = window.draws.count;
      requestAnimationFrame(look);
    };
    look();
  });
  const start = await threadMs();
  for (let move = 1; move <= 120; move++) {
    const along = Math.abs(((move + 30) % 60) - 30) / 30;
    await Promise.all([mouse('mouseMoved', SLIDER.from + along * (SLIDER.to - SLIDER.from)), sleep(16)]);
  }
  return ((await threadMs()) - start) / (await page.evaluate(() => window.drawnFrames));
}

async function idleDraws(page) {
  await sleep(1500);
  const before = await page.evaluate(() => window.draws.count);
  await sleep(5000);
  return (await page.evaluate(() => window.draws.count)) - before;
}

/** Goes through the whole course. Gives the most frames that a step took to appear. */
function walk(page) {
  return page.evaluate(async () => {
    let most = 0;
    for (const step of JSON.parse(document.getElementById('manifest').textContent).steps.slice(1)) {
      const title = document.title;
      await new Promise((resolve) => {
        addEventListener('hashchange', resolve, { once: true });
        location.hash = step;
      });
      let frames = 0;
      for (; document.title === title; frames++) await new Promise(requestAnimationFrame);
      most = Math.max(most, frames);
    }
    return most;
  });
}

async function megabytes(cdp) {
  await cdp.send('HeapProfiler.collectGarbage');
  const prototype = await cdp.send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype' });
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId: prototype.result.objectId });
  const functionDeclaration = 'function () { return this.map((memory) => memory.buffer.byteLength); }';
  const wasm = await cdp.send('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration, returnByValue: true });
  return wasm.result.value.reduce((a, b) => a + b, (await cdp.send('Runtime.getHeapUsage')).usedSize) / 1e6;
}

function row(what, value, unit, budget, detail) {
  const verdict = value <= budget ? 'holds' : 'MISSED';
  console.log(`${what.padEnd(34)} ${value.toFixed(2).padStart(7)} ${unit.padEnd(9)} budget ${String(budget).padEnd(6)} ${verdict.padEnd(7)} ${detail}`);
}

const ratio = (what, ours, baseline, budget) => row(what, ours / baseline, '×', budget, `${ours.toFixed(1)} ms against ${baseline.toFixed(1)} ms`);

/** Each job in turn, several times over, so that a busy moment hits them all alike. */
async function inTurns(jobs) {
  const results = jobs.map(() => []);
  for (let run = 0; run < RUNS; run++) for (const [n, job] of jobs.entries()) results[n].push(await job());
  return results;
}

const [ours, baseline] = await Promise.all([site, import.meta.dirname].map((folder) => serve(folder, { compress: true })));
const bytes = ({ served }) => served.splice(0).reduce((sum, file) => sum + file.bytes, 0) / 1000;
const [idle, baselineIdle] = [await visit(ours.url, idleDraws), await visit(baseline.url, idleDraws)];
row('download, brotli', bytes(ours), 'kB', 1100, `against ${bytes(baseline)} kB`);

const [first, baselineFirst] = await inTurns([ours, baseline].map(({ url }) => () => visit(url, firstPictures, { slow: true })));
const floor = median(baselineFirst.map(({ live }) => live));
ratio('text and still, slow link', median(first.map(({ still }) => still)), floor, 2);
ratio('live picture, slow link', median(first.map(({ live }) => live)), floor, 8);

const pages = [baseline.url, ...Object.values(DRAGS).map((hash) => ours.url + hash)];
const [baselineDrag, ...drags] = (await inTurns(pages.map((url) => () => visit(url, dragCost)))).map(median);
Object.keys(DRAGS).forEach((name, n) => ratio(`drag, ${name}`, drags[n], baselineDrag, 2.5));
row('draws in 5 idle seconds', idle, 'draws', 0, `against ${baselineIdle}`);

const baselineMemory = await visit(baseline.url, (_, cdp) => megabytes(cdp));
await visit(ours.url, async (page, cdp) => {
  await page.waitForSelector('body.live');
  bytes(ours);
  row('going to another step', await walk(page), 'frames', 1, `${bytes(ours)} kB downloaded`);
  row('memory, after every step', await megabytes(cdp), 'MB', 18, `against ${baselineMemory.toFixed(1)} MB`);
});

await browser.close();
[ours, baseline].forEach((server) => server.close());
