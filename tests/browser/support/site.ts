// A host for the built game, under a nested path. Each has an origin of its own, and so its own saves and caches.
import { inject, onTestFinished } from 'vitest';
import { listenOnLoopback, staticFiles } from '../../../bin/serve.ts';

const PATH = '/portal/games/teem';

export class Site {
  url = '';
  /** Point it at another build to deploy that. */
  folder: string = inject('builtGame');
  /** Requests for files that match are dropped, as by a dead network. */
  unreachable: RegExp | undefined;
  /** HTML by path, served beside the game. */
  readonly pages: Record<string, string> = {};
  /** The path within the build of every file asked for, whether by a page or by a worker. */
  readonly requested: string[] = [];

  private constructor(private readonly storesOffline: boolean) {}

  /** It closes when the test ends. Storing the whole game is slow, so the service worker is empty unless asked for. */
  static async start({ storesOffline = false } = {}): Promise<Site> {
    const site = new Site(storesOffline);
    const server = await listenOnLoopback((request, response) => site.answer(request, response), 0);
    site.url = `http://127.0.0.1:${server.address().port}${PATH}/`;
    onTestFinished(() => server.close().closeAllConnections());
    return site;
  }

  private answer({ method, url, socket }, response) {
    const [path] = url.split('?');
    if (this.pages[path]) return response.writeHead(200, { 'content-type': 'text/html' }).end(this.pages[path]);
    if (!path.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    const file = path.slice(PATH.length);
    if (this.unreachable?.test(file)) return socket.destroy();
    this.requested.push(file);
    if (file === '/service-worker.js' && !this.storesOffline)
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end();
    return staticFiles(this.folder)({ method, url: file }, response);
  }
}
