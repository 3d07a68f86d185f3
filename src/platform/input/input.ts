// Keyboard, gamepads, mouse and touch as one controller: fields for what is held, and actions for presses.
import { signal } from '@preact/signals';
import { type Bindings, PAD } from '../../data/controls.ts';
import { type Action, type Direction, inputKind, isDirection, meaningOf } from './bindings.ts';
import { focusNeedsKey } from './focus.ts';
import { learnKey, learnLayout } from './labels.ts';
import { Pads } from './pads.ts';
import { Pointers } from './pointers.ts';
import { type StickState, TouchStick } from './touch-stick.ts';

export type { Action, StickState };
/** The mouse counts as 'keyboard'. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

export class Input {
  /** Screen axes, so y grows downwards. The vector is at most 1 long. */
  moveX = 0;
  moveY = 0;
  charge = false;
  aim: 'none' | 'stick' | 'pointer' = 'none';
  /** A unit vector while `aim` is 'stick'. */
  aimX = 0;
  aimY = 0;
  /** The mouse, in client pixels. */
  pointerX = 0;
  pointerY = 0;

  onAction: (action: Action) => void = () => {};
  /** The player can no longer steer: the window lost focus, the browser opened a menu, or the pad in use has gone. */
  onInterrupt: () => void = () => {};
  onStickChange: (stick: StickState) => void = () => {};

  private readonly inUse = signal<Device>('keyboard');
  private readonly pointers: Pointers;
  private readonly pads: Pads;
  private readonly touch: TouchStick = new TouchStick(() => this.onStickChange(this.touch));
  private readonly held = new Set<string>();
  /** Keys whose press was kept from the browser. So is the rest, or letting go of Space would pick a new card. */
  private readonly claimed = new Set<string>();
  /** The latest direction pressed, and the key, button or 'stick' that holds it. */
  private repeating: { action: Direction; source: string; nextAt: number } | undefined;
  private stickDirection: Direction | undefined;
  private finishCapture: ((code: string | undefined) => void) | undefined;
  private touchCharge = false;
  /** Browsers go on reporting pads to a visible window while the player is busy in another. */
  private away = false;
  private polledAt = -Infinity;
  private idleTimer: ReturnType<typeof setInterval> | undefined;

  /** `surface` is the canvas's parent, because the canvas is replaced when the back end changes. */
  constructor(
    surface: HTMLElement,
    private readonly getBindings: () => Bindings,
  ) {
    const page = surface.ownerDocument;
    const view = page.defaultView as Window;
    if (view.matchMedia('(pointer: coarse)').matches) this.inUse.value = 'touch';
    this.pads = new Pads(
      view.navigator,
      (code, down) => (down ? this.buttonDown(code) : this.release(code)),
      () => this.device === 'gamepad' && this.interrupt(),
    );
    this.pointers = new Pointers(
      surface,
      this.touch,
      (isMouse) => {
        this.away = false;
        this.use(isMouse ? 'keyboard' : 'touch');
        if (!isMouse) this.pads.doubtAxes();
      },
      () => this.interrupt(),
    );
    void learnLayout(view.navigator);

    view.addEventListener('keydown', (event) => this.keyDown(event));
    // Releases are heard on the way down, where no control can stop them.
    view.addEventListener('keyup', (event) => this.keyUp(event), { capture: true });
    view.addEventListener('blur', () => this.setAway(true));
    view.addEventListener('focus', () => this.setAway(false));
    page.addEventListener('visibilitychange', () => this.setAway(page.hidden));
    // These keep releases from the page, as a context menu does, and need not take its focus.
    view.addEventListener('dragstart', () => this.interrupt());
    view.addEventListener('beforeprint', () => this.interrupt());
    view.addEventListener('gamepadconnected', () => this.update());
    this.watchPads();
  }

  /** It reads a signal. */
  get device(): Device {
    return this.inUse.value;
  }

  get stick(): StickState {
    return this.touch;
  }

  /** Call once a frame, before reading the fields. */
  poll(): void {
    this.polledAt = performance.now();
    this.update();
  }

  /** Whether a key or a pad's button is down. */
  isHeld(code: string): boolean {
    return this.held.has(code);
  }

  setTouchCharge(held: boolean): void {
    this.touchCharge = held;
  }

  /** Call when a menu opens, so that a direction still held from play does not run through it. */
  stopRepeat(): void {
    this.repeating = undefined;
  }

  /** The next key or pad button, which fires no action. Nothing after Esc, pad B, lost focus or `cancelCapture`. */
  capture(): Promise<string | undefined> {
    this.cancelCapture();
    this.stopRepeat();
    return new Promise((resolve) => {
      this.finishCapture = (code) => {
        this.finishCapture = undefined;
        resolve(code);
      };
    });
  }

  cancelCapture(): void {
    this.finishCapture?.(undefined);
  }

  private update(): void {
    this.pads.read();
    if (this.pads.connected) this.watchPads();
    if (this.away) return;
    this.navigateByPad();

    const { move, aim } = this.pads;
    const bindings = this.getBindings();
    const x = this.holds(bindings.right) - this.holds(bindings.left) + move.x + this.touch.tilt.x;
    const y = this.holds(bindings.down) - this.holds(bindings.up) + move.y + this.touch.tilt.y;
    const excess = Math.max(1, Math.sqrt(x * x + y * y));
    this.moveX = x / excess;
    this.moveY = y / excess;
    this.charge = this.touchCharge || this.holds(bindings.charge) > 0;
    this.aim = this.pointers.mouseHeld ? 'pointer' : aim.length ? 'stick' : 'none';
    this.pointerX = this.pointers.mouseX;
    this.pointerY = this.pointers.mouseY;
    this.aimX = aim.x / (aim.length || 1);
    this.aimY = aim.y / (aim.length || 1);
  }

  private holds(codes: readonly string[]): number {
    for (let index = 0; index < codes.length; index++) if (this.held.has(codes[index])) return 1;
    return 0;
  }

  /** Pads send no events and the game loop stops on menus, so a timer polls for as long as one is connected. */
  private watchPads(): void {
    this.idleTimer ??= setInterval(() => {
      if (performance.now() - this.polledAt < PAD.idleAfterMs) return;
      this.update();
      if (this.pads.connected) return;
      clearInterval(this.idleTimer);
      this.idleTimer = undefined;
    }, PAD.idlePollMs);
  }

  private navigateByPad(): void {
    const { direction } = this.pads;
    if (direction !== this.stickDirection) {
      this.stickDirection = direction;
      this.release('stick');
      if (direction && !this.finishCapture) {
        this.use('gamepad');
        this.act(direction, 'stick');
      }
    }
    // Keys repeat by themselves, at the rate that the player chose for the system.
    const { repeating } = this;
    if (repeating && this.device === 'gamepad' && performance.now() >= repeating.nextAt) {
      repeating.nextAt = performance.now() + PAD.repeatEveryMs;
      this.onAction(repeating.action);
    }
  }

  private act(action: Action | 'charge' | undefined, source: string): void {
    if (isDirection(action)) this.repeating = { action, source, nextAt: performance.now() + PAD.repeatDelayMs };
    this.onAction(!action || action === 'charge' ? 'any' : action);
  }

  private release(source: string): void {
    this.held.delete(source);
    if (this.repeating?.source === source) this.stopRepeat();
  }

  private buttonDown(code: string): void {
    if (this.away) return;
    this.use('gamepad');
    const action = meaningOf(this.getBindings(), code);
    if (this.finishCapture) this.finishCapture(action === 'back' ? undefined : code);
    else {
      this.held.add(code);
      this.act(action, code);
    }
  }

  private keyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!repeat) this.claimed.delete(code);
    // macOS reports no release for a key let go while Command is down.
    if (event.metaKey) this.releaseKeys();
    if (!code || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.shiftKey) learnKey(code, event.key);
    this.away = false;

    if (this.finishCapture) {
      this.claim(event);
      if (!repeat) this.finishCapture(code === 'Escape' ? undefined : code);
      return;
    }
    if (!this.claimed.has(code) && focusNeedsKey(event.target, code)) return;
    const action = meaningOf(this.getBindings(), code);
    // Esc still has to close the browser's own dialogs.
    if (action && code !== 'Escape') this.claim(event);
    this.use('keyboard');
    if (isDirection(action)) this.pads.doubtAxes();
    this.held.add(code);
    if (!repeat) this.act(action, code);
    else if (this.repeating?.source === code) this.onAction(this.repeating.action);
  }

  private claim(event: KeyboardEvent): void {
    this.claimed.add(event.code);
    event.preventDefault();
  }

  private keyUp(event: KeyboardEvent): void {
    if (this.claimed.delete(event.code)) event.preventDefault();
    this.release(event.code);
  }

  private releaseKeys(): void {
    for (const code of this.held) if (inputKind(code) === 'key') this.release(code);
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.stopRepeat();
    this.inUse.value = device;
  }

  private setAway(away: boolean): void {
    this.away = away;
    if (away) this.interrupt();
  }

  private interrupt(): void {
    this.held.clear();
    this.claimed.clear();
    this.touch.releaseAll();
    this.stopRepeat();
    this.cancelCapture();
    this.touchCharge = this.pointers.mouseHeld = this.charge = false;
    this.moveX = this.moveY = 0;
    this.aim = 'none';
    this.onInterrupt();
  }
}
