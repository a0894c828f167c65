// A static server and a Chromium, for the tests and the benchmark.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import zlib from 'node:zlib';
import { chromium } from 'playwright-core';

export const root = path.resolve(import.meta.dirname, '../..');
export const site = path.join(root, 'target/site');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png', '.svg': 'image/svg+xml', '.txt': 'text/plain' };

/** At the highest quality, which takes seconds, so the result is kept by content. */
export function brotli(bytes) {
  const kept = path.join(root, 'target/brotli', createHash('sha256').update(bytes).digest('hex'));
  if (!fs.existsSync(kept)) {
    fs.mkdirSync(path.dirname(kept), { recursive: true });
    fs.writeFileSync(kept, zlib.brotliCompressSync(bytes, { params: { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 } }));
  }
  return fs.readFileSync(kept);
}

/** Serves `folder` under a sub-path. Like a careless host, it does not know wasm's type. */
export async function serve(folder, { compress = false } = {}) {
  const prefix = '/some/course/';
  const served = [];
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = path.join(folder, pathname.slice(prefix.length), pathname.endsWith('/') ? 'index.html' : '');
    if (!pathname.startsWith(prefix) || !fs.existsSync(file)) return response.writeHead(404).end();
    const body = compress ? brotli(fs.readFileSync(file)) : fs.readFileSync(file);
    served.push({ file, bytes: body.length });
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...(compress && { 'content-encoding': 'br' }) }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, served, close };
}

export function launch() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(fs.existsSync),
    args: [
      '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run',
      '--disable-background-networking', '--disable-component-update', '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** Runs in the page before its own scripts, and counts its draws. */
export function countDraws() {
  window.draws = { count: 0, first: null };
  for (const name of ['drawArrays', 'drawElements']) {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      window.draws.first ??= performance.now();
      window.draws.count++;
      return original.apply(this, parameters);
    };
  }
}
