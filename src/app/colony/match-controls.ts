// One person's controls in a match. Input reads all keys and pads as one player's, so two people need this instead.
import { STANCE, type Stance } from '../../data/colony.ts';
import { ORDER_BINDINGS, SECOND_KEYS, SIGHT_SPEED, VIEW_INPUTS, VIEWPORT } from '../../data/colony-screens.ts';
import { BINDABLE, type Bindings } from '../../data/controls.ts';
import { inputKind } from '../../platform/input/bindings.ts';
import { Pads } from '../../platform/input/pads.ts';
import type { FloatHabitat } from '../../rules/colony-records.generated.ts';
import { clamp } from '../../rules/math.ts';
import type { Host } from '../host.ts';
import type { PadSeats, Seat } from './pad-seats.ts';
import type { Viewport } from './viewport.ts';

export interface Orders {
  /** Giving the stance that is held already stands down to Hold. */
  toggleStance(stance: Stance): void;
  lightBeacon(x: number, y: number): void;
  cycleSpeed(): void;
  padLost(): void;
}

/** The second seat has keys of its own, which the first gives up. Both keep the buttons of a pad. */
export function bindingsFor(seat: Seat, bindings: Bindings): Bindings {
  const taken = Object.values(SECOND_KEYS);
  const codes = BINDABLE.map((action) => {
    const own = bindings[action];
    if (seat === 'second')
      return [action, [SECOND_KEYS[action] ?? [], own.filter((code) => inputKind(code) !== 'key')].flat()];
    return [action, own.filter((code) => seat === 'alone' || !taken.includes(code))];
  });
  return Object.fromEntries(codes);
}

export class MatchControls {
  /** The beacon's sight, in shares of the dish's width and height. */
  x: number;
  y = 0.5;
  /** Whether it is being worked by keys or a pad. A pointer needs no sight. */
  sighted = false;
  private habitat: FloatHabitat | undefined;
  private bindings: Bindings;
  /** Those of this seat's pads. Input knows which keys are held, and when their releases have been missed. */
  private readonly heldButtons = new Set<string>();
  private readonly pads: Pads;
  /** The button that closed a menu is still down at the first reading, and is no order. */
  private hearsPads = false;

  constructor(
    readonly seat: Seat,
    private readonly host: Pick<Host, 'input' | 'settings'>,
    padSeats: PadSeats,
    private readonly viewport: Viewport,
    private readonly orders: Orders,
  ) {
    this.x = { alone: 0.5, first: 0.35, second: 0.65 }[seat];
    this.bindings = bindingsFor(seat, host.settings.bindings);
    this.pads = new Pads(
      { getGamepads: () => padSeats.padsOf(seat) },
      (code, down) => this.hearButton(code, down),
      () => this.hearsPads && orders.padLost(),
    );
  }

  /** Call when play resumes. The bindings may have changed in the pause. */
  rest(): void {
    this.bindings = bindingsFor(this.seat, this.host.settings.bindings);
    this.heldButtons.clear();
    this.hearsPads = false;
  }

  press(code: string): void {
    const { bindings, orders } = this;
    if (bindings[ORDER_BINDINGS.attack].includes(code)) orders.toggleStance(STANCE.attack);
    else if (bindings[ORDER_BINDINGS.retreat].includes(code)) orders.toggleStance(STANCE.retreat);
    else if (bindings[ORDER_BINDINGS.beacon].includes(code)) this.lightBeacon();
    // Both seats hear every key, and the view is shared.
    else if (this.seat === 'second' && inputKind(code) === 'key') return;
    else if (VIEW_INPUTS.zoomIn.includes(code)) this.viewport.zoomBy(VIEWPORT.zoomStep);
    else if (VIEW_INPUTS.zoomOut.includes(code)) this.viewport.zoomBy(1 / VIEWPORT.zoomStep);
    else if (VIEW_INPUTS.speed.includes(code)) orders.cycleSpeed();
  }

  lightBeacon(): void {
    if (this.habitat) this.orders.lightBeacon(this.x * this.habitat.width, this.y * this.habitat.height);
  }

  steer(elapsedMs: number, habitat: FloatHabitat): void {
    const { pads, bindings, viewport } = this;
    const { camera } = viewport;
    this.habitat = habitat;
    pads.read();
    this.hearsPads = true;
    const right = this.holds(bindings.right) - this.holds(bindings.left) + pads.move.x;
    const down = this.holds(bindings.down) - this.holds(bindings.up) + pads.move.y;
    if (right === 0 && down === 0) return;
    const stride = (SIGHT_SPEED * Math.min(viewport.spanX, viewport.spanY) * elapsedMs) / 1000 / camera.scale;
    this.sighted = true;
    this.x = clamp(this.x + (camera.directionX(right, down) * stride) / habitat.width, 0, 1);
    this.y = clamp(this.y + (camera.directionY(right, down) * stride) / habitat.height, 0, 1);
    viewport.keepInView(this.x * habitat.width, this.y * habitat.height);
  }

  private hearButton(code: string, down: boolean): void {
    if (!down) this.heldButtons.delete(code);
    else if (this.hearsPads) {
      this.heldButtons.add(code);
      this.press(code);
    }
  }

  private holds(codes: readonly string[]): number {
    for (let index = 0; index < codes.length; index++) {
      const code = codes[index];
      if (inputKind(code) === 'key' ? this.host.input.isHeld(code) : this.heldButtons.has(code)) return 1;
    }
    return 0;
  }
}
