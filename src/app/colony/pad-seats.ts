// Which pads belong to which person in a match. A pad keeps its seat, so losing one never hands over the other's.
import { PadState } from '../../platform/input/pad-state.ts';

export type Seat = 'alone' | 'first' | 'second';

export class PadSeats {
  /** By slot. */
  private readonly known: ({ readonly state: PadState; seat?: Seat } | undefined)[] = [];

  constructor(private readonly navigator: Pick<Navigator, 'getGamepads'>) {}

  /** By slot, with null for those that are not this seat's. */
  padsOf(seat: Seat): (Gamepad | null)[] {
    const pads = this.navigator.getGamepads();
    if (seat === 'alone') return pads;
    this.seatNewcomers(pads);
    return Array.from(pads, (pad, slot) => (this.known[slot]?.seat === seat ? pad : null));
  }

  /**
   * The second seat is filled first, from the last pad, so that one pad and a keyboard serve two. A device of an
   * unknown layout may be pedals or a throttle, so it gets a seat only when one of its buttons is pressed.
   */
  private seatNewcomers(pads: readonly (Gamepad | null)[]): void {
    const { known } = this;
    const now = performance.now();
    for (let slot = 0; slot < Math.max(pads.length, known.length); slot++) {
      const pad = pads[slot];
      if (!pad?.connected) known[slot] = undefined;
      else if (known[slot]?.state.id !== pad.id) known[slot] = { state: new PadState(pad, now) };
    }
    for (let slot = pads.length - 1; slot >= 0; slot--) {
      const pad = pads[slot];
      const entry = known[slot];
      if (!pad || !entry || entry.seat) continue;
      entry.state.read(pad, now);
      if (entry.state.isStandard || entry.state.buttons !== 0)
        entry.seat = known.some((other) => other?.seat === 'second') ? 'first' : 'second';
    }
  }
}
