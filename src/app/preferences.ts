// The player's settings, with what the page's address asks for laid over them until they change that setting.
import type { Settings } from '../data/settings.ts';
import { settingsSection } from '../platform/storage/settings.ts';
import type { Store } from '../platform/storage/store.ts';
import type { UrlOptions } from '../platform/url-options.ts';

export class Preferences {
  current: Settings;
  private overrides: Partial<Settings>;

  constructor(
    private readonly store: Store,
    { swarm, backend, quality }: UrlOptions,
  ) {
    this.overrides = Object.fromEntries(Object.entries({ swarm, backend, quality }).filter(([, value]) => value));
    this.current = this.merge();
    store.subscribe(() => {
      this.current = this.merge();
    });
  }

  change(changes: Partial<Settings>): void {
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in changes)));
    this.store.update(settingsSection, (saved) => ({ ...saved, ...changes }));
  }

  private merge(): Settings {
    return { ...this.store.read(settingsSection), ...this.overrides };
  }
}
