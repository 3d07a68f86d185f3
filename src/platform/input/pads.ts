// Reads every connected gamepad as if they were one.
import { PAD } from '../../data/controls.ts';
import type { Direction } from './bindings.ts';
import { PadState } from './pad-state.ts';
import { Tilt } from './tilt.ts';

export class Pads {
  readonly move = new Tilt();
  readonly aim = new Tilt();
  /** Where the left stick points, firmly enough to step through a menu. */
  direction: Direction | undefined;
  connected = false;
  private forbidden = false;
  /** By slot. */
  private readonly states: (PadState | undefined)[] = [];
  /** The one that was touched last. */
  private inUse: PadState | undefined;
  /** A bit for each button that is down. */
  private standardButtons = 0;
  private rawButtons = 0;

  constructor(
    private readonly navigator: Pick<Navigator, 'getGamepads'>,
    private readonly onButton: (code: string, down: boolean) => void,
    /** The pad that was touched last has gone. */
    private readonly onLost: () => void = () => {},
  ) {}

  read(): void {
    const isLost = this.readEach();
    let standardButtons = 0;
    let rawButtons = 0;
    this.connected = false;
    this.move.set(0, 0);
    this.aim.set(0, 0);
    for (let slot = 0; slot < this.states.length; slot++) {
      const state = this.states[slot];
      if (!state) continue;
      this.connected = true;
      if (state.isStandard && state.move.length) this.doubtAxes();
      if (state.isTouched) this.inUse = state;
      if (!this.move.length) this.move.set(state.move.x, state.move.y);
      if (!this.aim.length) this.aim.set(state.aim.x, state.aim.y);
      if (state.isStandard) standardButtons |= state.buttons;
      else rawButtons |= state.buttons;
    }
    this.findDirection();

    // Recorded before anyone is told, because a listener may poll again.
    const standardChanges = standardButtons ^ this.standardButtons;
    const rawChanges = rawButtons ^ this.rawButtons;
    this.standardButtons = standardButtons;
    this.rawButtons = rawButtons;
    this.report('Pad', standardChanges, standardButtons);
    this.report('Raw', rawChanges, rawButtons);
    if (isLost) this.onLost();
  }

  /** Call when the player steers by other means. An axis of an unknown layout must then come to rest to count again. */
  doubtAxes(): void {
    for (let slot = 0; slot < this.states.length; slot++) this.states[slot]?.doubtAxes();
  }

  /** Says whether the pad in use has gone. */
  private readEach(): boolean {
    const { states } = this;
    const pads = this.list();
    const now = performance.now();
    for (let slot = 0; slot < Math.max(pads?.length ?? 0, states.length); slot++) {
      const pad = pads?.[slot];
      if (!pad?.connected) states[slot] = undefined;
      else {
        if (!states[slot] || states[slot]?.id !== pad.id) states[slot] = new PadState(pad, now);
        states[slot]?.read(pad, now);
      }
    }
    if (!this.inUse || states.includes(this.inUse)) return false;
    this.inUse = undefined;
    return true;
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
