// Where a recording is made or played: the version of the rules, the back end and the device.
import type { Origin } from '../game/replay.ts';
import type { Backend } from '../platform/backend/backend.ts';
import { scramble } from '../util/random.ts';

/** A new value retires every stored replay. One is needed when the same commands give another run. */
export const RULES_VERSION = '0.2.0';

export function originOf({ kind, adapter }: Backend): Origin {
  // Browsers round sines differently. Their versions are left out, or every update would end every replay.
  const description = adapter + navigator.userAgent.replace(/[\d._]/g, '');
  const device = [...description].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 0);
  return { rules: RULES_VERSION, backend: kind, device: (device >>> 0).toString(36) };
}
