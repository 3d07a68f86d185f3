// Keeps the game for offline play. Each version has a cache of its own. A new version takes over as soon as it has
// all its files, and serves the next page that opens; pages already open go on with the old cache, and never reload.

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends LastingEvent {
  readonly request: Request;
  readonly clientId: string;
  respondWith(response: Promise<Response>): void;
}

/** The part of a service worker's scope that is used here: its own types cannot share a project with the DOM's. */
declare const self: {
  /** Filled in by the build. A file with a hash in its name has no revision. */
  readonly __WB_MANIFEST: readonly { url: string; revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(filter: { includeUncontrolled: boolean }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: LastingEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const { scope } = self.registration;
/** From a file's address to its key in the cache, which changes when its content does. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => [scope + url, scope + url + (revision ? `?v=${revision}` : '')]),
);
const PAGE = `${scope}index.html`;
/** Only a page of this version asks for this script. */
const ENTRY = [...KEYS.keys()].find((address) => address.startsWith(`${scope}assets/main-`));
/** Other games may share the origin, and so may other copies of this one. */
const CACHE_PREFIX = `teem ${scope} `;
const CACHE = CACHE_PREFIX + checksum([...KEYS.values()].join());
/** An empty entry that says that a page here has run on WebGPU. */
const WEBGPU_MARK = `${scope}uses-webgpu`;

function checksum(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
}

async function keep(cache: Cache, key: string): Promise<void> {
  if (await cache.match(key)) return;
  const response = (await caches.match(key)) ?? (await fetch(key));
  if (!response.ok) throw new Error(`${key} answered ${response.status}`);
  // Copied, because a page cannot be opened from a response that was redirected.
  await cache.put(key, new Response(response.body, response));
}

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const usesWebGpu = await caches.match(WEBGPU_MARK);
  if (usesWebGpu) await cache.put(WEBGPU_MARK, usesWebGpu);
  const wanted = [...KEYS.values()].filter((key) => usesWebGpu || !key.startsWith(`${scope}assets/webgpu/`));
  await Promise.all(wanted.map((key) => keep(cache, key)));
}

async function keepWebGpu(): Promise<void> {
  await (await caches.open(CACHE)).put(WEBGPU_MARK, new Response());
  await keepFiles();
}

/** `newest` is a page of this version. If no other is open, nothing needs the older versions. */
async function dropOldVersions(newest: string): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const othersOpen = pages.some(({ id, url }) => id !== newest && url.startsWith(scope));
  const names = await caches.keys();
  if (othersOpen || self.registration.installing || self.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(keepFiles().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// The only message is a page's word that it runs on WebGPU.
self.addEventListener('message', (event) => event.waitUntil(keepWebGpu()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.split(/[?#]/);
  const address = path === scope ? PAGE : path;
  if (address === ENTRY) event.waitUntil(dropOldVersions(event.clientId));
  // Every cache is searched, so that a page of an older version finds its own chunks.
  const kept = caches.match(KEYS.get(address) ?? address, { ignoreVary: true }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

export {};
