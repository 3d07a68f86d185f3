// Serves the checkout on a free loopback port, for tests and capture scripts.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { resolve } from 'node:path';
import { type BuildOptions, build, createServer } from 'vite';
import { listenOnLoopback, staticFiles, urlOf } from '../../bin/serve.ts';

export interface SourceServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Files are watched only on request, so that an edit elsewhere cannot reload a page under test. */
export async function serveSource({
  root,
  watch = false,
}: {
  root?: string;
  watch?: boolean;
} = {}): Promise<SourceServer> {
  const server = await createServer({
    root,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, ...(watch ? {} : { watch: null }) },
  });
  await server.listen();
  return { url: urlOf(server.httpServer as Server), close: () => server.close() };
}

/** Makes a production build with these options added, and serves it for as long as `use` takes. */
export async function withBuiltGame(options: BuildOptions, use: (url: string) => Promise<void>): Promise<void> {
  mkdirSync('.cache', { recursive: true });
  const outDir = mkdtempSync(resolve('.cache/served-'));
  await build({ logLevel: 'error', build: { ...options, outDir } });
  const server = await listenOnLoopback(staticFiles(outDir), 0);
  try {
    await use(urlOf(server));
  } finally {
    server.close();
    rmSync(outDir, { recursive: true });
  }
}
