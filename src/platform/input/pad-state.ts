// One connected gamepad, less whatever on it is not a thumb: pedals and throttles rest off centre, and switches stay on.
import { PAD } from '../../data/controls.ts';
import { Tilt } from './tilt.ts';

/** An axis of an unknown layout, which counts as a stick's once it has rested in the centre. */
class Axis {
  private isStick: boolean;
  private offCentreAt: number;

  constructor(first: number, now: number) {
    this.isStick = Math.abs(first) <= PAD.deadZone;
    this.offCentreAt = now;
  }

  read(value: number, now: number): number {
    if (Math.abs(value) > PAD.deadZone) this.offCentreAt = now;
    else if (now - this.offCentreAt >= PAD.restMs) this.isStick = true;
    return this.isStick ? value : 0;
  }

  doubt(): void {
    this.isStick = false;
  }
}

function pressedButtons({ buttons }: Gamepad): number {
  let pressed = 0;
  for (let index = 0; index < PAD.maxButtons && index < buttons.length; index++) {
    if (buttons[index].pressed) pressed |= 1 << index;
  }
  return pressed;
}

export class PadState {
  readonly id: string;
  readonly isStandard: boolean;
  readonly move = new Tilt();
  readonly aim = new Tilt();
  /** A bit for each button that is down. */
  buttons = 0;
  /** Those that have been down ever since it was first seen. */
  private switches: number;
  private readonly x: Axis;
  private readonly y: Axis;

  constructor(pad: Gamepad, now: number) {
    this.id = pad.id;
    this.isStandard = pad.mapping === 'standard';
    this.switches = this.isStandard ? 0 : pressedButtons(pad);
    this.x = new Axis(pad.axes[0] ?? 0, now);
    this.y = new Axis(pad.axes[1] ?? 0, now);
  }

  get isTouched(): boolean {
    return this.buttons !== 0 || this.move.length > 0 || this.aim.length > 0;
  }

  read(pad: Gamepad, now: number): void {
    const { axes } = pad;
    const pressed = pressedButtons(pad);
    this.switches &= pressed;
    this.buttons = pressed & ~this.switches;
    if (this.isStandard) {
      this.move.set(axes[0], axes[1], PAD.deadZone);
      this.aim.set(axes[2], axes[3], PAD.deadZone);
    } else this.move.set(this.x.read(axes[0] ?? 0, now), this.y.read(axes[1] ?? 0, now), PAD.deadZone);
  }

  /** Browsers report an axis as centred until it first moves, so a pedal can pass for a stick. */
  doubtAxes(): void {
    this.x.doubt();
    this.y.doubt();
  }
}
