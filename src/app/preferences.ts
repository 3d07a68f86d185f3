// The player's settings, with what the page's address asks for laid over them until they change that setting.
import { batch, computed, signal } from '@preact/signals';
import type { Settings } from '../data/settings.ts';
import { settingsSection } from '../platform/storage/settings.ts';
import type { Store } from '../platform/storage/store.ts';
import type { UrlOptions } from '../platform/url-options.ts';

export class Preferences {
  private readonly overrides = signal<Partial<Settings>>({});
  private readonly merged = computed(
    (): Settings => ({ ...this.store.read(settingsSection), ...this.overrides.value }),
  );

  constructor(
    private readonly store: Store,
    { swarm, backend, quality, overlay }: UrlOptions,
  ) {
    const asked = Object.entries({ swarm, backend, quality, overlay });
    this.overrides.value = Object.fromEntries(asked.filter(([, value]) => value !== undefined));
  }

  get current(): Settings {
    return this.merged.value;
  }

  change(changes: Partial<Settings>): void {
    const kept = Object.entries(this.overrides.peek()).filter(([name]) => !(name in changes));
    batch(() => {
      this.overrides.value = Object.fromEntries(kept);
      this.store.update(settingsSection, (saved) => ({ ...saved, ...changes }));
    });
  }
}
