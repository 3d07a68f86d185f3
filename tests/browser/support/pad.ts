// A gamepad with the standard layout. Browsers cannot emulate one, so it stands in for `navigator.getGamepads`.
import { PAD_LABELS } from '../../../src/data/controls.ts';
import type { GamePage } from './game-page.ts';

const D_PAD = { up: 'D-pad ↑', down: 'D-pad ↓', left: 'D-pad ←', right: 'D-pad →' };

/** Runs in the page. Each read takes the next queued state, so that no press is missed or held long enough to repeat. */
function plugIn() {
  window.pad = { axes: [0, 0, 0, 0], down: [], queued: [] };
  navigator.getGamepads = () => {
    pad.down = pad.queued.shift() ?? pad.down;
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pad.down.includes(index) }));
    return [{ connected: true, mapping: 'standard', axes: pad.axes, buttons }];
  };
  dispatchEvent(new Event('gamepadconnected'));
}

export class Pad {
  private constructor(private readonly game: GamePage) {}

  static async plugInto(game: GamePage): Promise<Pad> {
    await game.run(plugIn);
    return new Pad(game);
  }

  /** Buttons go by their labels: 'A', 'Start', 'RT'. */
  press(button: string) {
    return this.send([[button], []]);
  }

  /** Holds these and lets go of the rest. */
  hold(...buttons: string[]) {
    return this.send([buttons]);
  }

  tilt(...axes: number[]) {
    return this.game.run((axes) => {
      pad.axes = [0, 0, 0, 0].map((rest, index) => axes[index] ?? rest);
    }, axes);
  }

  /** Steps in one direction until the named control has focus, and presses it. */
  async choose(name: string, direction: keyof typeof D_PAD = 'down') {
    await this.game.control(name);
    for (let steps = 0; !(await this.game.focused()).startsWith(name); steps++) {
      if (steps === 30) throw new Error(`Going ${direction}, the pad never reached "${name}".`);
      await this.press(D_PAD[direction]);
    }
    await this.press('A');
  }

  private async send(states: string[][]) {
    const indices = states.map((buttons) => buttons.map((button) => PAD_LABELS.indexOf(button)));
    await this.game.run((indices) => pad.queued.push(...indices), indices);
    await this.game.until(() => pad.queued.length === 0);
  }
}
