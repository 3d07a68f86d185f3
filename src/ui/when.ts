// Waits for a condition on signals.
import { effect, untracked } from '@preact/signals';

/** Runs `act` once, as soon as `isReady` holds. */
export function when(isReady: () => boolean, act: () => void): void {
  effect(function () {
    if (!isReady()) return;
    this.dispose();
    untracked(act);
  });
}
