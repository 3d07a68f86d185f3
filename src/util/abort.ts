/** `signal.throwIfAborted()`, which Safari 15 and Chrome 96 lack. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw signal.reason ?? new Error('It was cancelled.');
}
