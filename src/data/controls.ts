// What each key and button does, and how the sticks feel. An input is named by a code: a key's `event.code`,
// `Pad3` for a button of a pad with the standard layout, or `Raw3` for a button of any other pad.

export const DEFAULT_BINDINGS = {
  up: ['KeyW', 'ArrowUp', 'Pad12'],
  down: ['KeyS', 'ArrowDown', 'Pad13'],
  left: ['KeyA', 'ArrowLeft', 'Pad14'],
  right: ['KeyD', 'ArrowRight', 'Pad15'],
  charge: ['Space', 'Pad7', 'Pad0', 'Raw0'],
  pause: ['KeyP', 'Pad9'],
  restart: ['KeyR'],
  mute: ['KeyM'],
  reroll: ['KeyE', 'Pad2'],
  banish: ['KeyQ', 'Pad3'],
};

export type Bindable = keyof typeof DEFAULT_BINDINGS;
export type Bindings = Record<Bindable, readonly string[]>;
export const BINDABLE = Object.keys(DEFAULT_BINDINGS) as Bindable[];

/** These never move, so no rebinding locks a player out of the menus. Any pad's first two buttons are on its face. */
export const FIXED_INPUTS = {
  Escape: 'pause',
  Digit1: 'card1',
  Digit2: 'card2',
  Digit3: 'card3',
  Numpad1: 'card1',
  Numpad2: 'card2',
  Numpad3: 'card3',
  F3: 'overlay',
  Backquote: 'devMenu',
  Pad0: 'confirm',
  Raw0: 'confirm',
  Pad1: 'back',
  Raw1: 'back',
} as const;

/** These give way to a player's own bindings. */
export const DEV_KEYS = {
  KeyL: 'god',
  KeyK: 'freezeLevel',
  BracketRight: 'levelUp',
  BracketLeft: 'levelDown',
  KeyB: 'boss',
} as const;

/** These press the focused button in menus, so they can only double as something that menus ignore. */
export const CHARGE_ONLY_INPUTS: readonly string[] = ['Space', 'Pad0', 'Raw0'];
/** For an action that loses its only key and cannot take the other in exchange. */
export const SPARE_KEYS: readonly string[] = ['KeyF', 'KeyG', 'KeyH'];

export const PAD = {
  deadZone: 0.2,
  /** An axis that stays in the dead zone this long is a stick's. A pedal only passes through. */
  restMs: 250,
  /** The stick steps through a menu past the first tilt and rests again below the second, so jitter is one step. */
  menuTilt: 0.6,
  menuRestTilt: 0.4,
  repeatDelayMs: 400,
  repeatEveryMs: 120,
  /** After this long without a poll from the game loop, a timer takes over. */
  idleAfterMs: 100,
  idlePollMs: 16,
  maxButtons: 30,
} as const;

export const TOUCH_STICK = {
  /** CSS pixels from the centre to full tilt. */
  radius: 48,
  deadZone: 0.12,
} as const;

/** The standard layout's buttons, by index. */
export const PAD_LABELS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →'.split(',');

/** Keys whose code is not a name that a player would know. */
export const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
};
