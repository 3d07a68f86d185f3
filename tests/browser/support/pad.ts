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

/** Runs in the page. Nothing if the control has focus. */
function wayTo(control: Element) {
  const { activeElement } = document;
  if (control === activeElement) return undefined;
  const [from, to] = [activeElement, control].map((element) => element.getBoundingClientRect());
  const [fromRegion, toRegion] = [activeElement, control].map((element) => element.closest('.scroll'));
  // A row that is scrolled out of sight may lie level with a button outside its region.
  if (fromRegion !== toRegion) {
    return activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING ? 'down' : 'up';
  }
  if (to.top >= from.bottom - 1) return 'down';
  if (to.bottom <= from.top + 1) return 'up';
  return to.left > from.left ? 'right' : 'left';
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

  /** Steps towards the named control until it has focus, and presses it. */
  async choose(name: string) {
    const control = await this.game.control(name);
    for (let steps = 0; steps < 40; steps++) {
      const direction = await control.evaluate(wayTo);
      if (!direction) return this.press('A');
      await this.press(D_PAD[direction]);
    }
    throw new Error(`The pad never reached "${name}", and stopped at "${await this.game.focused()}".`);
  }

  private async send(states: string[][]) {
    const indices = states.map((buttons) => buttons.map((button) => PAD_LABELS.indexOf(button)));
    await this.game.run((indices) => pad.queued.push(...indices), indices);
    await this.game.until(() => pad.queued.length === 0);
  }
}
