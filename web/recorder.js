// clipspace's recorder. Load it before your own scripts, then press its button or call
// `await clipspace.record()`, and open the file in clipspace. It sends nothing anywhere.
//
// It keeps the calls of the latest frame, and for each object only the calls that would make it as
// it is now. So it holds no more after an hour than after a second.
(() => {
  /** @typedef {any[]} Call A function's name, and then its arguments. */
  /** @typedef {{kind: string, name: string, calls: Map<string, Call[]>, [more: string]: any}} Shadow */
  /** @typedef {{time: unknown, calls: Call[], state: Call[], made: Map<Shadow, Call[]>, drew: boolean}} Frame */

  /** What each argument is: a constant, an object, or a plain value. */
  const SIGNATURES = /** @type {Record<string, string>} */ ({
    bindBuffer: 'co', bindVertexArray: 'o', vertexAttribPointer: '..cb..', vertexAttribIPointer: '..c..',
    enableVertexAttribArray: '.', disableVertexAttribArray: '.', shaderSource: 'o.', compileShader: 'o',
    attachShader: 'oo', detachShader: 'oo', bindAttribLocation: 'o..', linkProgram: 'o', useProgram: 'o',
    deleteBuffer: 'o', deleteVertexArray: 'o', deleteShader: 'o', deleteProgram: 'o', enable: 'c', disable: 'c',
    cullFace: 'c', frontFace: 'c', depthFunc: 'c', depthMask: 'b', viewport: '....', clearColor: '....',
    clearDepth: '.', clear: '.', drawArrays: 'c..', drawElements: 'c.c.',
  });
  const CONSTANTS = `POINTS LINES LINE_LOOP LINE_STRIP TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN ARRAY_BUFFER ELEMENT_ARRAY_BUFFER
    STATIC_DRAW DYNAMIC_DRAW STREAM_DRAW BYTE UNSIGNED_BYTE SHORT UNSIGNED_SHORT INT UNSIGNED_INT FLOAT VERTEX_SHADER
    FRAGMENT_SHADER CULL_FACE DEPTH_TEST FRONT BACK CW CCW LESS LEQUAL GREATER ALWAYS BLEND SCISSOR_TEST STENCIL_TEST
    POLYGON_OFFSET_FILL SAMPLE_ALPHA_TO_COVERAGE SAMPLE_COVERAGE`.split(/\s+/);
  const LACKING_SWITCHES = CONSTANTS.slice(CONSTANTS.indexOf('BLEND'));
  const ARRAYS = /** @type {Record<string, string>} */ ({
    Float32Array: 'f32', Int8Array: 'i8', Uint8Array: 'u8', Int16Array: 'i16', Uint16Array: 'u16', Int32Array: 'i32', Uint32Array: 'u32',
  });
  const ONLY_ASKS = /^(get|is|check|read|validate|flush|finish|constructor|makeXR)/;
  /** Past this, a page is not drawing frames, and a sketch could not hold the calls anyway. */
  const MOST_CALLS = 250_000;

  /** @type {WeakMap<object, Shadow>} */
  const shadows = new WeakMap();
  /** @type {WeakMap<object, string>} */
  const locations = new WeakMap();
  /** @type {WeakMap<object, Recording>} */
  const recordings = new WeakMap();
  /** @type {Recording | undefined} */
  let latest;
  let objects = 0;

  /** @param {string} kind @returns {Shadow} */
  const shadow = (kind) => ({ kind, name: `${kind.toLowerCase()}_${++objects}`, calls: new Map(), shaders: new Set() });
  /** @param {number} value */
  const constant = (value) => CONSTANTS.find((name) => Reflect.get(WebGLRenderingContext, name) === value) ?? value >>> 0;
  /** @param {any} value */
  const number = (value) => (Number.isFinite(+value) ? +value : String(+value));

  /** A copy of what a call uploads. @param {any} data @param {number} [first] @param {number} [count] */
  function copy(data, first = 0, count = 0) {
    const view = data instanceof DataView ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : data;
    if (typeof view !== 'object' || !view) return new Uint8Array(Math.max(0, +view || 0));
    return (ArrayBuffer.isView(view) ? /** @type {any} */ (view) : new Uint8Array(view)).slice(first, count ? first + count : undefined);
  }

  /** @param {any} argument */
  function written(argument) {
    if (!ArrayBuffer.isView(argument)) return argument?.calls ? argument.name : argument;
    const [key, numbers] = [ARRAYS[argument.constructor.name], Array.from(/** @type {any} */ (argument))];
    if (key && numbers.every((x) => Number.isFinite(x) && !Object.is(x, -0))) return { [key]: numbers };
    return { hex: Array.from(new Uint8Array(argument.buffer), (byte) => byte.toString(16).padStart(2, '0')).join('') };
  }

  class Recording {
    /** @param {any} gl */
    constructor(gl) {
      this.gl = gl;
      this.defaultArray = shadow('VertexArray');
      /** The latest call that set each part of the context's own state. @type {Map<string, Call>} */
      this.state = new Map();
      /** What the page has done at any time that a sketch cannot. @type {Set<string>} */
      this.lacks = new Set(gl.getContextAttributes()?.depth === false ? ['a context with no depth buffer'] : []);
      /** @type {Frame | undefined} */
      this.lastDrawn = undefined;
      this.state.set('viewport', ['viewport', ...(gl.getParameter(gl.VIEWPORT) ?? [0, 0, 0, 0])]);
      this.frame = this.newFrame();
    }

    /** @returns {Frame} */
    newFrame() {
      return { time: globalThis.document?.timeline.currentTime, calls: [], state: [...this.state.values()], made: new Map(), drew: false };
    }

    /** @returns {Shadow} */
    vertexArray() {
      return this.state.get('bindVertexArray')?.[1] ?? this.defaultArray;
    }

    /** @param {string | number} target @returns {Shadow | undefined} */
    bound(target) {
      return target === 'ARRAY_BUFFER' ? this.state.get('bindBuffer')?.[2] : this.vertexArray().calls.get('indices')?.[0][2];
    }

    /** Notes how an object stands when the frame first needs it. @param {any} object */
    need(object) {
      if (!object?.calls || this.frame.made.has(object)) return;
      const calls = [...object.calls.values()].flat();
      if (object.kind === 'Program') calls.splice(1, 0, ...[...object.shaders].map((shader) => ['attachShader', object, shader]).filter(() => !object.calls.has('link')));
      this.frame.made.set(object, calls);
      calls.flat().forEach((other) => this.need(other));
    }

    /** @param {string} name @param {any[]} args @param {any} result */
    see(name, args, result) {
      if (this.frame.time !== globalThis.document?.timeline.currentTime || this.frame.calls.length >= MOST_CALLS) {
        if (this.frame.drew) this.lastDrawn = this.frame;
        this.frame = this.newFrame();
      }
      if (!this.frame.calls.length) [this.defaultArray, ...this.frame.state.flat()].forEach((object) => this.need(object));
      const kind = /^create(Buffer|VertexArray|Shader|Program)$/.exec(name)?.[1];
      if (kind && result) {
        const made = shadow(kind);
        shadows.set(result, made);
        made.calls.set('create', [[name, made, ...args.slice(0, kind === 'Shader' ? 1 : 0).map(constant)]]);
        return;
      }
      // Libraries often set these to what they are already.
      if (/^(vertexAttribDivisor(ANGLE)?|bindFramebuffer)$/.test(name) && !args[1]) return;
      const call = this.translate(name, args);
      if (!call) return void this.lacks.add(name === 'enable' ? `enable(${constant(args[0])})` : name);
      call.forEach((object) => this.need(object));
      if (name === 'linkProgram' && call[1]) this.frame.calls.push(...this.slots(args[0]));
      this.frame.calls.push(call);
      this.remember(call, args);
    }

    /** The call as a sketch has it, if a sketch can. @param {string} name @param {any[]} args @returns {Call | undefined} */
    translate(name, args) {
      if (/^(bindBuffer|buffer(Sub)?Data)$/.test(name) && !/ARRAY_BUFFER/.test(`${constant(args[0])}`)) return undefined;
      if (name === 'enable' && LACKING_SWITCHES.includes(`${constant(args[0])}`)) return undefined;
      if (name === 'bufferData') return [name, constant(args[0]), copy(args[1], args[3], args[4]), constant(args[2])];
      if (name === 'bufferSubData') return [name, constant(args[0]), args[1] | 0, copy(args[2], args[3], args[4])];
      if (name === 'clear') return [name, ['COLOR', 'DEPTH', 'STENCIL'].map((bit) => `${bit}_BUFFER_BIT`).filter((bit) => args[0] & this.gl[bit])];
      if (/^(uniform(Matrix)?|vertexAttribI?)\d/.test(name)) {
        const [first, ...rest] = args;
        const head = [name, name.startsWith('uniform') ? locations.get(first) ?? null : first | 0, ...(name.includes('Matrix') ? [!!rest.shift()] : [])];
        if (!name.endsWith('v')) return [...head, ...rest.slice(0, Number(/\d/.exec(name))).map(number)];
        return [...head, Array.from(rest[0], number).slice(rest[1] ?? 0, rest[2] ? (rest[1] ?? 0) + rest[2] : undefined)];
      }
      const plain = (/** @type {any} */ value) => (typeof value === 'string' ? value : number(value));
      const readers = /** @type {Record<string, (value: any) => any>} */ ({ c: constant, o: (object) => shadows.get(object) ?? null, b: Boolean, '.': plain });
      return SIGNATURES[name] ? [name, ...[...SIGNATURES[name]].map((kind, n) => readers[kind](args[n]))] : undefined;
    }

    /** Calls that put a program's inputs where this browser put them. @param {WebGLProgram} program @returns {Call[]} */
    slots(program) {
      const { gl } = this;
      const names = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES) ?? 0 }, (_, n) => gl.getActiveAttrib(program, n).name);
      return names.filter((name) => !name.startsWith('gl_')).map((name) => ['bindAttribLocation', shadows.get(program), gl.getAttribLocation(program, name), name]);
    }

    /** Files a call under what it sets, in place of the last that set it. @param {Call} call @param {any[]} args */
    remember(call, args) {
      const [name, first, second] = call;
      if (/^(draw|clear$)/.test(name)) [this.frame.drew, latest] = [true, this];
      else if (name === 'bufferData') this.bound(first)?.calls.set('data', [['bindBuffer', first, this.bound(first)], call]);
      else if (name === 'bufferSubData') this.patch(this.bound(first), second, call[3]);
      else if (name === 'bindBuffer' && first !== 'ARRAY_BUFFER') this.vertexArray().calls.set('indices', [call]);
      else if (name.endsWith('Pointer')) this.vertexArray().calls.set(`pointer ${first}`, [['bindBuffer', 'ARRAY_BUFFER', this.bound('ARRAY_BUFFER') ?? null], call]);
      else if (name.endsWith('AttribArray')) this.vertexArray().calls.set(`array ${first}`, [call]);
      else if (name.startsWith('vertexAttrib')) this.state.set(`constant ${first}`, call);
      else if (name.startsWith('uniform')) first && this.state.get('useProgram')?.[1]?.calls.set(`uniform ${first}`, [call]);
      else if (/^(shaderSource|compileShader)$/.test(name)) first?.calls.set(name, [call]);
      else if (/^(at|de)tachShader$/.test(name)) second && first?.shaders[name === 'attachShader' ? 'add' : 'delete'](second);
      else if (name === 'linkProgram' && first) {
        const attach = [...first.shaders].map((shader) => ['attachShader', first, shader]);
        const use = this.gl.getProgramParameter(args[0], this.gl.LINK_STATUS) ? [['useProgram', first]] : [];
        first.calls = new Map([['create', first.calls.get('create')], ['link', [...attach, ...this.slots(args[0]), call, ...use]]]);
      } else if (/^(en|dis)able$/.test(name)) this.state.set(first, call);
      else if (!/^(delete|bindAttribLocation)/.test(name)) this.state.set(name, call);
    }

    /** Writes into a copy, since a frame may hold the old bytes. @param {Shadow | undefined} buffer @param {number} offset @param {any} data */
    patch(buffer, offset, data) {
      const [bind, upload] = buffer?.calls.get('data') ?? [];
      if (!upload || offset < 0 || offset + data.byteLength > upload[2].byteLength) return;
      const whole = this.frame.made.get(/** @type {Shadow} */ (buffer))?.includes(upload) || !upload[2].isOurs ? upload[2].slice() : upload[2];
      new Uint8Array(whole.buffer).set(new Uint8Array(data.buffer), offset);
      buffer?.calls.set('data', [bind, [upload[0], upload[1], Object.assign(whole, { isOurs: true }), upload[3]]]);
    }

    sketch() {
      const frame = this.frame.drew ? this.frame : this.lastDrawn ?? this.frame;
      const made = (/** @type {string} */ kind) => [...frame.made].filter(([object]) => object.kind === kind);
      const arrays = made('VertexArray').flatMap(([array, calls]) => array === this.defaultArray
        ? [['bindVertexArray', null], ['bindBuffer', 'ELEMENT_ARRAY_BUFFER', null], ...calls]
        : [calls[0], ['bindVertexArray', array], ...calls.slice(1)]);
      const setUp = [...['Shader', 'Program', 'Buffer'].flatMap(made).flatMap(([, calls]) => calls), ...arrays];
      const unbind = [['bindVertexArray', null], ['bindBuffer', 'ARRAY_BUFFER', null], ['useProgram', null]];
      return {
        format: 1,
        size: [this.gl.drawingBufferWidth, this.gl.drawingBufferHeight],
        left_out: [...this.lacks],
        calls: [...setUp, ...unbind, ...frame.state, ...frame.calls].map((call) => call.map(written)),
      };
    }
  }

  /** @param {any} holder @param {(self: any) => any} contextOf */
  function watch(holder, contextOf) {
    for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (typeof original !== 'function' || (ONLY_ASKS.test(name) && !/^get(UniformLocation|Extension)$/.test(name))) continue;
      holder[name] = function (/** @type {any[]} */ ...args) {
        const gl = contextOf(this);
        if (gl && !recordings.has(gl)) recordings.set(gl, new Recording(gl));
        const result = original.apply(this, args);
        if (name === 'getUniformLocation') result && locations.set(result, args[1]);
        else if (name === 'getExtension') result && watchExtension(result, gl);
        else recordings.get(gl)?.see(name.replace(/OES$/, ''), args, result);
        return result;
      };
    }
  }

  /** @type {WeakMap<object, unknown>} */
  const extensions = new WeakMap();
  /** @param {object} extension @param {unknown} gl */
  function watchExtension(extension, gl) {
    const prototype = Object.getPrototypeOf(extension);
    if (!extensions.has(prototype)) watch(prototype, (self) => extensions.get(self));
    extensions.set(prototype, true).set(extension, gl);
  }

  /** A sketch of the frame last drawn. Its `left_out` lists what the page uses and sketches lack. */
  async function record() {
    if (!latest) throw new Error('This page has not cleared or drawn with WebGL since the recorder loaded.');
    return latest.sketch();
  }

  function addButton() {
    const button = Object.assign(document.createElement('button'), { textContent: 'Record for clipspace' });
    button.style.cssText = 'position:fixed;right:8px;bottom:8px;z-index:2147483647;max-width:24em;padding:8px 12px;font:14px system-ui';
    button.onclick = () => record().then((sketch) => {
      const href = URL.createObjectURL(new Blob([JSON.stringify(sketch)], { type: 'application/json' }));
      Object.assign(document.createElement('a'), { href, download: 'recording.json' }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      button.textContent = sketch.left_out.length ? `Saved, without what sketches lack: ${sketch.left_out.join(', ')}` : 'Saved. Record again';
    }, (error) => (button.textContent = error.message));
    document.body.append(button);
  }

  if (Reflect.has(globalThis, 'clipspace')) return;
  for (const context of [globalThis.WebGLRenderingContext, globalThis.WebGL2RenderingContext]) if (context) watch(context.prototype, (self) => self);
  Object.assign(globalThis, { clipspace: { record } });
  if (document.body) addButton();
  else document.addEventListener('DOMContentLoaded', addButton);
})();
