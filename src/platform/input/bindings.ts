// From a key or button to what it does, and the rules for changing that.
import {
  BINDABLE,
  type Bindable,
  type Bindings,
  CHARGE_ONLY_INPUTS,
  DEV_KEYS,
  FIXED_INPUTS,
  SPARE_KEYS,
} from '../../data/controls.ts';

type ValueOf<T> = T[keyof T];
export type Direction = 'up' | 'down' | 'left' | 'right';
export type Action = Exclude<Bindable, 'charge'> | ValueOf<typeof FIXED_INPUTS> | ValueOf<typeof DEV_KEYS> | 'any';

const fixedInputs: Partial<Record<string, Action>> = FIXED_INPUTS;
const devKeys: Partial<Record<string, Action>> = DEV_KEYS;

/** Keys that the browser or the system needs, or that it cannot name. */
const BROWSER_KEY = /^(Tab|(Numpad)?Enter|F\d+|(Control|Alt|Meta|OS).*|CapsLock|Unidentified|)$/;

export function isDirection(action: string | undefined): action is Direction {
  return action === 'up' || action === 'down' || action === 'left' || action === 'right';
}

export function inputKind(code: string): 'key' | 'pad' | 'rawPad' {
  return code.startsWith('Pad') ? 'pad' : code.startsWith('Raw') ? 'rawPad' : 'key';
}

function ownerOf(bindings: Bindings, code: string): Bindable | undefined {
  return BINDABLE.find((action) => bindings[action].includes(code));
}

export function meaningOf(bindings: Bindings, code: string): Action | 'charge' | undefined {
  return fixedInputs[code] ?? ownerOf(bindings, code) ?? devKeys[code];
}

function canBind(action: Bindable, code: string): boolean {
  if (CHARGE_ONLY_INPUTS.includes(code)) return action === 'charge';
  return !fixedInputs[code] && !BROWSER_KEY.test(code);
}

/**
 * Makes `code` the action's first input on that device, in place of the old one. An action that loses its last input
 * there gets the old one in exchange. Gives back the same object if the input is reserved or no exchange is possible.
 */
export function rebind(bindings: Bindings, action: Bindable, code: string): Bindings {
  if (!canBind(action, code)) return bindings;
  const sameDevice = (other: string): boolean => inputKind(other) === inputKind(code);
  const owner = ownerOf(bindings, code);
  const replaced = owner === action ? code : bindings[action].find(sameDevice);
  const next = { ...bindings, [action]: [code, ...bindings[action].filter((other) => other !== replaced)] };
  if (!owner || owner === action) return next;

  const kept = bindings[owner].filter((other) => other !== code);
  if (!kept.some(sameDevice)) {
    const exchange = [replaced, ...SPARE_KEYS].find(
      (other) => other && sameDevice(other) && canBind(owner, other) && !ownerOf(next, other),
    );
    if (!exchange) return bindings;
    kept.unshift(exchange);
  }
  return { ...next, [owner]: kept };
}
