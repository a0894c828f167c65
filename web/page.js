// Shows the step's text and a still picture, loads the app, and then looks after the address
// bar, the storage and the canvas for it. Text from the address is only ever compared or handed
// to the app, and never becomes markup.

/**
 * @typedef {object} Manifest
 * @property {string | null} id The course's.
 * @property {string} wasm
 * @property {number} wasmBytes
 * @property {string} glue
 * @property {Record<string, Edition>} editions By language, the course's own first.
 * @property {string[]} steps Every `LESSON/STEP`, in order.
 */

/**
 * Where everything for one language is.
 * @typedef {object} Edition
 * @property {string} course
 * @property {string | null} messages
 * @property {[role: string, path: string][]} fonts
 * @property {string} stills
 * @property {string} pages
 */

/** @typedef {typeof import('../target/bindgen/clipspace.js')} Glue */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Manifest} */
const manifest = JSON.parse(element('manifest').textContent ?? '');
const embedded = new URLSearchParams(location.search).has('embed');
const STORAGE_PREFIX = 'clipspace/';
/** In milliseconds. */
const LONGEST_WAIT_FOR_THE_GPU = 2000;

/** The step that the address last named, as the app spells it. Empty until the app says. */
let currentStep = '';
let failed = false;
/** @type {{glue: Glue, app: InstanceType<Glue['Clipspace']>} | undefined} */
let running;
let language = '';

/** What the app asks of the page. */
const page = {
  site: new URL('.', location.href).href,
  embedded,

  names() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
      return ours.map((key) => key.slice(STORAGE_PREFIX.length));
    } catch {
      return [];
    }
  },

  choose: () => element('file').click(),

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /** @param {string} name */
  read(name) {
    try {
      return localStorage.getItem(STORAGE_PREFIX + name) ?? undefined;
    } catch {
      return undefined; // storage is denied, and `write` will say so
    }
  },

  /**
   * @param {string} name
   * @param {string | undefined} text Undefined removes it.
   * @returns {string | undefined} The cause of a failure.
   */
  write(name, text) {
    try {
      if (text === undefined) localStorage.removeItem(STORAGE_PREFIX + name);
      else localStorage.setItem(STORAGE_PREFIX + name, text);
      return undefined;
    } catch (error) {
      return `the browser refused to store it (${/** @type {Error} */ (error).name}).`;
    }
  },

  /**
   * A new step is a new entry in the history. New settings only rewrite the current entry.
   * @param {string} link
   * @param {string} title
   */
  arrive(link, title) {
    const [step] = link.split('?');
    const isNewStep = currentStep !== '' && step !== currentStep;
    currentStep = step;
    try {
      history[isNewStep ? 'pushState' : 'replaceState'](null, '', `#${link}`);
    } catch {
      // Safari limits how often the address may change. The next change brings it up to date.
    }
    document.title = `${title} · clipspace`;
    pointToBook(step);
    if (!failed) document.body.classList.add('live');
  },

  /** @param {number} height */
  resize(height) {
    element('app').style.minHeight = `${height}px`;
  },

  /**
   * eframe copies through an API that a plain `http://` host, as in a classroom, does not get.
   * @param {string} text
   */
  copy(text) {
    if (isSecureContext) return;
    const put = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener('copy', put, { capture: true });
    document.execCommand('copy');
    removeEventListener('copy', put, { capture: true });
  },

  /** @param {boolean} on */
  fillScreen(on) {
    // Where the browser refuses, as an iPhone does, the lecture view fills the page instead.
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  },

  /** @param {string} tag */
  async translate(tag) {
    if (tag === language || !(tag in manifest.editions)) return;
    const before = language;
    language = tag;
    try {
      const [edition] = await Promise.all([downloadEdition(), translatePage()]);
      if (language === tag) running?.app.speak(edition(running.glue));
    } catch (error) {
      if (language === tag) language = before;
      translatePage().catch(() => {});
      running?.app.cannotSpeak(String(error));
    }
  },

  /** @param {string} cause */
  crash: (cause) => fail('crashed', cause),
};

/**
 * One field of what the app has stored, for use before the app is here.
 * @param {string} name
 * @param {string} key
 */
const stored = (name, key) => (embedded ? undefined : page.read(name)?.match(`"${key}":\\s*"([^"]*)"`)?.[1]);

/** The link's language, or the one last chosen, or the browser's: the first that the course has. */
function wantedLanguage() {
  /** @param {string} tag */
  const nearest = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag.trim().replaceAll('_', '-')).maximize();
      return [`${language}-${script}`, language];
    } catch {
      return [];
    }
  };
  const linked = [location.hash.split('?')[1], location.search].map((query) => new URLSearchParams(query).get('lang'));
  const chosen = stored('preferences.json', 'language') ?? stored('progress.json', 'language'); // format 1 kept it there
  const wanted = [...linked, chosen, ...navigator.languages].flatMap((tag) => (tag ? nearest(tag) : []));
  return wanted.find((tag) => tag in manifest.editions) ?? Object.keys(manifest.editions)[0];
}

/** The page comes in the course's own language. */
async function translatePage() {
  const tag = language;
  if (tag === document.documentElement.lang) return;
  const words = await (await download(`${manifest.editions[tag].stills}/words.json`)).json();
  if (tag !== language) return; // it was given up while the words were on their way
  document.documentElement.lang = tag;
  for (const span of document.querySelectorAll('[data-words]')) span.textContent = words[span.getAttribute('data-words') ?? ''];
}

/** Gives a way to make it, once there is an app to hold it. */
async function downloadEdition() {
  const { course, messages, fonts } = manifest.editions[language];
  /** @param {string | null} path */
  const text = async (path) => (path ? (await download(path)).text() : '');
  const files = fonts.map(async ([, path]) => new Uint8Array(await (await download(path)).arrayBuffer()));
  const [json, ftl, bytes] = await Promise.all([text(course), text(messages), Promise.all(files)]);
  return (/** @type {Glue} */ glue) => {
    const edition = new glue.Edition(json, ftl);
    fonts.forEach(([role], n) => edition.addFont(role, bytes[n]));
    return edition;
  };
}

/** A language that cannot be had must not keep the learner from the course's own. */
async function downloadFirstEdition() {
  const [own] = Object.keys(manifest.editions);
  try {
    return { edition: await downloadEdition() };
  } catch (error) {
    if (language === own) throw error;
    language = own;
    return { edition: await downloadEdition(), setback: String(error) };
  }
}

/** The step that the address names, or the one last seen. The app will make a better guess. */
function wantedStep() {
  const [path] = (location.hash.slice(1) || (stored(`${manifest.id}.progress.json`, 'place') ?? '')).toLowerCase().split('?');
  const [lesson] = path.split('/');
  const { steps } = manifest;
  return steps.find((step) => step.toLowerCase() === path) ?? steps.find((step) => step.toLowerCase().startsWith(`${lesson}/`)) ?? steps[0];
}

/** @param {string} step */
function pointToBook(step) {
  for (const id of ['as-page', 'instead']) {
    element(id).setAttribute('href', manifest.steps.includes(step) ? `${manifest.editions[language].pages}/${step.replace('/', '.html#')}` : 'book/index.html');
  }
}

/** @param {string} step One of the manifest's own. */
async function showStill(step) {
  pointToBook(step);
  const { stills } = manifest.editions[language];
  element('picture').setAttribute('src', `${stills}/${step}.png`);
  const response = await download(`${stills}/${step}.html`);
  element('text').innerHTML = await response.text();
  element('picture').setAttribute('alt', element('text').firstElementChild?.getAttribute('data-picture') ?? '');
}

/**
 * @param {'no-webgl2' | 'no-wasm' | 'no-download' | 'crashed'} kind
 * @param {unknown} cause
 */
function fail(kind, cause) {
  if (failed) return;
  failed = true;
  if (document.body.classList.contains('live')) showStill(wantedStep()).catch(() => {});
  document.body.classList.remove('live');
  element('app').hidden = element('loading').hidden = true;
  element('failure').hidden = element(kind).hidden = false;
  element('cause').textContent = String(cause);
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Compiles the wasm as it arrives, whatever type the host gives it, and moves the progress bar. */
async function downloadWasm() {
  const bar = /** @type {HTMLProgressElement} */ (element('progress'));
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length / manifest.wasmBytes;
      controller.enqueue(chunk);
    },
  });
  const body = (await download(manifest.wasm)).body?.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { 'content-type': 'application/wasm' } }));
}

/** A new canvas with a WebGL2 context, if the browser will give one. */
function newCanvas() {
  const canvas = document.createElement('canvas');
  canvas.setAttribute('aria-hidden', 'true');
  // egui smooths its own edges, so a multisampled canvas would only cost time.
  return canvas.getContext('webgl2', { antialias: false, depth: false }) ? canvas : undefined;
}

/**
 * A GPU that has been reset takes a while to come back, so this asks until it has.
 * @param {InstanceType<Glue['Clipspace']>} app
 */
async function recover(app) {
  app.save();
  for (let wait = 100; ; wait = Math.min(2 * wait, LONGEST_WAIT_FOR_THE_GPU)) {
    const canvas = newCanvas();
    element('no-gpu').hidden = Boolean(canvas);
    if (canvas) return attach(app, canvas, (next) => app.restart(next));
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * Puts in a canvas, and starts the app on it.
 * @param {InstanceType<Glue['Clipspace']>} app
 * @param {HTMLCanvasElement} canvas
 * @param {(canvas: HTMLCanvasElement) => Promise<void>} start
 * @returns {Promise<void>}
 */
async function attach(app, canvas, start) {
  element('app').replaceChildren(canvas);
  canvas.addEventListener('webglcontextlost', () => recover(app), { once: true });
  // eframe takes the focus as it starts, which a frame must not do to the page around it.
  element('app').inert = embedded;
  await start(canvas).catch((error) => fail('crashed', error));
  element('app').inert = false;
}

/**
 * eframe sizes the canvas by the device pixels that the browser reports. When Chromium emulates a
 * phone, as its developer tools do, it reports the real screen's, and the app would be zoomed in.
 */
function correctEmulatedDensity() {
  const [prototype, key] = [ResizeObserverEntry.prototype, 'devicePixelContentBoxSize'];
  const reported = Object.getOwnPropertyDescriptor(prototype, key)?.get;
  if (!reported) return;
  Object.defineProperty(prototype, key, {
    /** @this {ResizeObserverEntry} */
    get() {
      const [size] = reported.call(this);
      const [width, height] = [this.contentRect.width, this.contentRect.height].map((side) => Math.round(side * devicePixelRatio));
      if (Math.abs(size.inlineSize - width) <= 1) return [size];
      return [Object.defineProperties(size, { inlineSize: { value: width }, blockSize: { value: height } })];
    },
  });
}

/** @param {InstanceType<Glue['Clipspace']>} app */
function takeFiles(app) {
  /** @param {FileList | null | undefined} files */
  async function open(files) {
    for (const file of [...(files ?? [])]) app.open(file.name, new Uint8Array(await file.slice(0, app.longest).arrayBuffer()));
  }
  const input = /** @type {HTMLInputElement} */ (element('file'));
  input.addEventListener('change', () => open(input.files).then(() => (input.value = '')));
  addEventListener('drop', (event) => open(event.dataTransfer?.files), { capture: true });
  document.addEventListener('visibilitychange', () => document.hidden && app.save());
}

async function main() {
  document.body.classList.toggle('embedded', embedded);
  element('loading').hidden = false;
  language = wantedLanguage();
  const still = Promise.allSettled([showStill(wantedStep()), translatePage()]); // the app can do without them
  if (!('WebGL2RenderingContext' in window)) return fail('no-webgl2', '');
  if (!('WebAssembly' in window)) return fail('no-wasm', '');

  const [glue, module, { edition, setback }] = await Promise.all([
    /** @type {Promise<Glue>} */ (import(`./${manifest.glue}`)),
    downloadWasm(),
    downloadFirstEdition(),
  ]);
  await Promise.all([glue.default({ module_or_path: module }), still]);
  correctEmulatedDensity();
  const app = new glue.Clipspace(page);
  running = { glue, app };
  if (!embedded) takeFiles(app);
  // After a shortcut such as Ctrl+D takes the focus, no key comes up. eframe lets go of all with Control.
  const releaseKeys = () => document.querySelector('canvas')?.dispatchEvent(new KeyboardEvent('keyup', { key: 'Control' }));
  for (const name of ['blur', 'focus']) addEventListener(name, releaseKeys);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || app.stopPresenting());
  addEventListener('hashchange', () => {
    currentStep = ''; // the history has moved already
    app.follow(location.hash);
  });
  addEventListener('error', ({ error }) => error instanceof WebAssembly.RuntimeError && fail('crashed', error));
  const first = edition(glue); // made here, so that nothing holds on to the downloaded files
  const canvas = newCanvas();
  if (!canvas) return fail('no-webgl2', '');
  await attach(app, canvas, () => app.start(canvas, first, location.hash));
  if (setback) {
    app.cannotSpeak(setback);
    translatePage().catch(() => {});
  }
}

main().catch((error) => fail(error instanceof WebAssembly.CompileError ? 'no-wasm' : 'no-download', error));
