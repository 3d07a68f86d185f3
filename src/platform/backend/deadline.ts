// Time limits on work that a browser may never finish.
import { START_UP } from '../../data/platform.ts';

/** Counts only time on screen, since a browser may put off a hidden page's graphics. Returns a way to cancel. */
export function setDeadline(ms: number, onLate: () => void): () => void {
  let leftMs = ms;
  const timer = setInterval(() => {
    if (!document.hidden) leftMs -= START_UP.deadlineStepMs;
    if (leftMs > 0) return;
    clearInterval(timer);
    onLate();
  }, START_UP.deadlineStepMs);
  return () => clearInterval(timer);
}

/** The work's result, or an error that says what hung. */
export function withDeadline<T>(work: Promise<T>, ms: number, what: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = setDeadline(ms, () => reject(new Error(`${what} took too long`)));
    work.then(resolve, reject).finally(cancel);
  });
}
