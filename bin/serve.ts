// Serves a folder of static files on loopback.
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.txt': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.wav': 'audio/wav',
  '.woff2': 'font/woff2',
};

/** Rejects if the address is malformed, leads out of the folder, or names no file. */
async function findFile(folder: string, address: string): Promise<{ type: string; body: Buffer }> {
  const path = decodeURIComponent(address.split('?')[0]);
  const file = join(folder, path.endsWith('/') ? `${path}index.html` : path);
  if (!file.startsWith(folder + sep)) throw new Error('Outside the folder');
  return { type: TYPES[extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
}

export function staticFiles(folder: string): RequestListener {
  return async ({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const file = await findFile(resolve(folder), url).catch(() => undefined);
    if (!file) return response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    response.writeHead(200, { 'content-type': file.type, 'cache-control': 'no-cache' }).end(file.body);
  };
}

/** Port 0 takes any that is free. */
export function listenOnLoopback(handler: RequestListener, port: number): Promise<Server> {
  return new Promise((listening, failed) => {
    const server = createServer(handler).on('error', failed);
    server.listen(port, '127.0.0.1', () => listening(server));
  });
}

export function urlOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
