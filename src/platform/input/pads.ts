// Reads every connected gamepad as if they were one.
import { PAD } from '../../data/controls.ts';
import type { Direction } from './bindings.ts';
import { Tilt } from './tilt.ts';

export class Pads {
  readonly move = new Tilt();
  readonly aim = new Tilt();
  /** Where the left stick points, firmly enough to step through a menu. */
  direction: Direction | undefined;
  connected = false;
  private forbidden = false;
  /** A bit for each button that is down. */
  private standardButtons = 0;
  private rawButtons = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly onButton: (code: string, down: boolean) => void,
  ) {}

  read(): void {
    const pads = this.list();
    let standardButtons = 0;
    let rawButtons = 0;
    this.connected = false;
    this.move.set(0, 0);
    this.aim.set(0, 0);
    for (let slot = 0; pads && slot < pads.length; slot++) {
      const pad = pads[slot];
      if (!pad?.connected) continue;
      this.connected = true;
      let buttons = 0;
      for (let index = 0; index < PAD.maxButtons && index < pad.buttons.length; index++) {
        if (pad.buttons[index].pressed) buttons |= 1 << index;
      }
      if (!this.move.length) this.move.set(pad.axes[0], pad.axes[1], PAD.deadZone);
      // On other layouts the further axes may be triggers, which rest at -1.
      if (pad.mapping === 'standard') {
        standardButtons |= buttons;
        if (!this.aim.length) this.aim.set(pad.axes[2], pad.axes[3], PAD.deadZone);
      } else rawButtons |= buttons;
    }
    this.findDirection();

    // Recorded before anyone is told, because a listener may poll again.
    const standardChanges = standardButtons ^ this.standardButtons;
    const rawChanges = rawButtons ^ this.rawButtons;
    this.standardButtons = standardButtons;
    this.rawButtons = rawButtons;
    this.report('Pad', standardChanges, standardButtons);
    this.report('Raw', rawChanges, rawButtons);
  }

  private list(): (Gamepad | null)[] | undefined {
    try {
      if (!this.forbidden) return this.navigator.getGamepads();
    } catch {
      // An iframe's permissions policy, or a page that is not secure. Neither will change.
      this.forbidden = true;
    }
    return undefined;
  }

  private findDirection(): void {
    const { x, y } = this.move;
    const held = this.direction;
    const along = held === 'right' ? x : held === 'left' ? -x : held === 'down' ? y : -y;
    if (held && along > PAD.menuRestTilt) return;
    if (this.move.length < PAD.menuTilt) this.direction = undefined;
    else if (Math.abs(x) > Math.abs(y)) this.direction = x > 0 ? 'right' : 'left';
    else this.direction = y > 0 ? 'down' : 'up';
  }

  private report(prefix: string, changes: number, buttons: number): void {
    for (let index = 0; changes >> index; index++) {
      if (changes & (1 << index)) this.onButton(prefix + index, (buttons & (1 << index)) !== 0);
    }
  }
}
