// Keeps an AudioContext running while the page is visible and asleep while it is hidden, and notices when it has died.

export interface ContextKeeper {
  readonly blocked: boolean;
  dispose(): void;
}

/** Browsers disagree on which of these counts as permission to play. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'] as const;
/** Longer than a healthy context takes to resume. */
const PATIENCE_MS = 1000;

function ignore(): void {}

/** Calls `replace`, during a gesture so that the replacement may start, when the context is beyond resuming. */
export function keepRunning(context: AudioContext, replace: () => void): ContextKeeper {
  let wantedSince = performance.now();
  let gestureAt = 0;
  let clockAtGesture = -1;

  const hasRun = (): boolean => context.currentTime > 0;

  function wake(): void {
    // Any other state may be Safari's 'interrupted'.
    if (!document.hidden && context.state !== 'running' && context.state !== 'closed') context.resume().catch(ignore);
  }

  function onVisibilityChange(): void {
    wantedSince = performance.now();
    clockAtGesture = -1;
    if (context.state === 'closed') return;
    // Resumes whatever the state says, because a suspend may still be under way.
    (document.hidden ? context.suspend() : context.resume()).catch(ignore);
  }

  function onStateChange(): void {
    wantedSince = performance.now();
    if (document.hidden && context.state === 'running') context.suspend().catch(ignore);
  }

  function onGesture(): void {
    if (document.hidden) return;
    const now = performance.now();
    if (context.currentTime !== clockAtGesture) {
      clockAtGesture = context.currentTime;
      gestureAt = now;
    }
    // After a call, iOS can refuse every resume, or say 'running' with the clock stopped.
    // One that has never run is only locked, or has no device, and a new one would do no better.
    const stuck = hasRun() && now - gestureAt > PATIENCE_MS;
    if (stuck || context.state === 'closed') replace();
    else wake();
  }

  // The end of an interruption and a gamepad press bring no gesture event, though either may allow sound.
  const retry = setInterval((): void => {
    if (hasRun() || navigator.userActivation?.hasBeenActive) wake();
  }, PATIENCE_MS);
  for (const gesture of GESTURES) window.addEventListener(gesture, onGesture, { capture: true, passive: true });
  document.addEventListener('visibilitychange', onVisibilityChange);
  context.addEventListener('statechange', onStateChange);
  if (document.hidden) onVisibilityChange();

  return {
    get blocked(): boolean {
      if (document.hidden || context.state === 'running') return false;
      // A prompt must not flash up during an ordinary resume.
      return !hasRun() || performance.now() - wantedSince > PATIENCE_MS * 1.5;
    },
    dispose(): void {
      clearInterval(retry);
      for (const gesture of GESTURES) window.removeEventListener(gesture, onGesture, { capture: true });
      document.removeEventListener('visibilitychange', onVisibilityChange);
      context.removeEventListener('statechange', onStateChange);
    },
  };
}
