// A browser tab's store. Tabs that are given the same storage share it.
import { setMaxListeners } from 'node:events';
import { Store } from '../../src/platform/storage/store.ts';

export class FakeStorage extends Map {
  room = Infinity;
  get length() {
    return this.size;
  }
  key = (index) => [...this.keys()][index];
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if ([...new Map(this).set(key, text).values()].join('').length > this.room) throw new Error('QuotaExceededError');
    this.set(key, text);
  }
}

export function openTab(localStorage = new FakeStorage(), navigator = { userAgent: '' }, loadSections = undefined) {
  const view = Object.assign(new EventTarget(), { localStorage, navigator });
  setMaxListeners(0, view);
  return { store: new Store(loadSections, view), view, storage: localStorage };
}
