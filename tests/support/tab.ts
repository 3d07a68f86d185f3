import { Store } from '../../src/platform/storage/store.ts';

/** The store of a browser tab. Tabs that are given the same `items` share their storage. */
export function openTab(items = new Map()) {
  const localStorage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  return new Store(undefined, Object.assign(new EventTarget(), { localStorage, navigator: { userAgent: '' } }));
}
