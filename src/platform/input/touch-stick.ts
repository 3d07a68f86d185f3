// A floating stick: it appears under the finger, and trails it so that turning back is always a short move.
import { TOUCH_STICK } from '../../data/controls.ts';
import { Tilt } from './tilt.ts';

/** What the interface draws, in client pixels. */
export interface StickState {
  readonly active: boolean;
  readonly centreX: number;
  readonly centreY: number;
  readonly knobX: number;
  readonly knobY: number;
}

export class TouchStick implements StickState {
  active = false;
  centreX = 0;
  centreY = 0;
  knobX = 0;
  knobY = 0;
  readonly tilt = new Tilt();
  /** Pointer ids, oldest first. The oldest steers, and the next takes over when it lifts. */
  private readonly fingers: number[] = [];

  constructor(private readonly onChange: () => void) {}

  press(event: PointerEvent): void {
    // A first finger means that no other is down, even if its release never arrived.
    if (event.isPrimary) this.releaseAll();
    if (!this.fingers.includes(event.pointerId)) this.fingers.push(event.pointerId);
    this.drag(event);
  }

  drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== this.fingers[0]) return;
    const { radius, deadZone } = TOUCH_STICK;
    const x = this.active ? clientX - this.centreX : 0;
    const y = this.active ? clientY - this.centreY : 0;
    const reach = Math.max(1, Math.hypot(x, y) / radius);
    this.active = true;
    this.knobX = clientX;
    this.knobY = clientY;
    this.centreX = clientX - x / reach;
    this.centreY = clientY - y / reach;
    this.tilt.set(x / radius, y / radius, deadZone);
    this.onChange();
  }

  lift(pointerId: number): void {
    const index = this.fingers.indexOf(pointerId);
    if (index >= 0) this.fingers.splice(index, 1);
    if (index === 0) this.rest();
  }

  releaseAll(): void {
    this.fingers.length = 0;
    this.rest();
  }

  private rest(): void {
    if (!this.active) return;
    this.active = false;
    this.tilt.set(0, 0);
    this.onChange();
  }
}
