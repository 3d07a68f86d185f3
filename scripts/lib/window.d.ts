// What the game gives to a script that runs in its page, when the address has `dev`.
import type { DevTools } from '../../src/app/dev-tools.ts';
import type { Status } from '../../src/app/status.ts';

declare global {
  interface Window {
    readonly teem: { status(): Status; readonly dev: DevTools };
  }
}
