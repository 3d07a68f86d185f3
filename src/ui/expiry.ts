// Tells a player whose browser will erase the save how to keep it.
import type { App } from '../app/app.ts';
import { hintsSection } from './hud/hints.tsx';
import { when } from './when.ts';

export const EXPIRY_ADVICE =
  'This browser erases your progress after seven days without a visit. To keep it, export your save in Settings, ' +
  'or add Teem to your Home Screen or Dock and import the save there.';

const HINT = 'expiry';

/** It is said once, away from the fight. The browser is asked at the first write, so by then there is progress. */
export function warnOfExpiry(app: App): void {
  const { store, notices } = app;
  when(
    () =>
      store.expires && ['title', 'paused', 'ended'].includes(app.screen) && !store.read(hintsSection).includes(HINT),
    () => {
      notices.post(HINT, EXPIRY_ADVICE);
      store.update(hintsSection, (seen) => [...new Set([...seen, HINT])]);
    },
  );
}
