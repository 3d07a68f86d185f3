// Serves the checkout on a free loopback port, for tests and capture scripts.
import { createServer } from 'vite';

/** Files are watched only on request, so that an edit elsewhere cannot reload a page under test. */
export async function serveSource({ root, watch = false } = {}) {
  const server = await createServer({
    root,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, ...(watch ? {} : { watch: null }) },
  });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
