// Decides, for every button at once, which clicks and taps count. None lands on what has just appeared or changed its
// words, the second half of a double click does nothing, and a finger can tap while another is down.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PRESSES } from '../../data/presses.ts';

const CONTROL = 'button,input[type=range]';
/** Steppers and toggles, which are pressed quickly on purpose. */
const REPEATING = '[data-repeats],[aria-pressed],[role=switch]';

interface Press {
  readonly down: PointerEvent;
  readonly control: HTMLElement | null;
  /** The last press that counted. */
  readonly before: Pick<Press, 'down' | 'control'> | undefined;
  /** It follows hard on a press that hit no control, or was refused. */
  readonly inBurst: boolean;
  /** Another finger was down with it, and then browsers send no click. */
  shared: boolean;
  /** The page has clicked for it, so a click from the browser would be a second. */
  clicked?: boolean;
}

const meanings = new WeakMap<Element, { readonly words: string; readonly since: number }>();

function noteMeanings(root: Element): void {
  for (const control of root.querySelectorAll(CONTROL)) {
    // A figure that counts down, or a stepper's value, does not change what a control does.
    const text = control.closest(REPEATING) ? '' : (control.getAttribute('aria-label') ?? control.textContent);
    const words = text?.replace(/\d/g, '') ?? '';
    if (meanings.get(control)?.words !== words) meanings.set(control, { words, since: performance.now() });
  }
}

/** Keeps track of when each control under `root` appeared or last changed its words. */
export function useNewControls(root: RefObject<Element | null>): void {
  useLayoutEffect(() => {
    const element = root.current as Element;
    const observer = new MutationObserver(() => noteMeanings(element));
    observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['aria-label'] });
    noteMeanings(element);
    return () => observer.disconnect();
  }, []);
}

function controlAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

/** `count` is the browser's, which knows how slow the player has set a double click to be. */
function isStray({ down, before, inBurst }: Press, control: HTMLElement, count: number): boolean {
  const since = meanings.get(control)?.since ?? -Infinity;
  if (down.timeStamp - since < (inBurst ? PRESSES.burstMs : PRESSES.noticeMs)) return true;
  if (!before || (before.control === control && control.closest(`${REPEATING},input`))) return false;
  const near = Math.hypot(down.x - before.down.x, down.y - before.down.y) < PRESSES.doublePixels;
  return count === 2 || (near && down.timeStamp - before.down.timeStamp < PRESSES.doubleMs);
}

/** Call it once. Keys and pads are not its business. */
export function guardPresses(): void {
  const down = new Map<number, Press>();
  let latest: Press | undefined;
  let counted: Press['before'];
  let missedAt = -Infinity;

  const counts = (press: Press, control: HTMLElement, count: number): boolean => {
    const stray = isStray(press, control, count);
    if (stray) missedAt = press.down.timeStamp;
    else counted = { down: press.down, control };
    return !stray;
  };

  const press = (event: PointerEvent): void => {
    // The first finger of a touch means that no other is down, whatever was missed.
    if (event.isPrimary) down.clear();
    for (const other of down.values()) other.shared = true;
    const control = controlAt(event);
    const inBurst = event.timeStamp - missedAt < PRESSES.noticeMs;
    latest = { down: event, control, before: counted, inBurst, shared: !event.isPrimary };
    down.set(event.pointerId, latest);
    if (!control) missedAt = event.timeStamp;
  };

  const lift = (event: PointerEvent): void => {
    const lifted = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (!lifted?.shared || event.type === 'pointercancel') return;
    latest = Object.assign(lifted, { clicked: true });
    const { control } = lifted;
    const isOnIt = control?.matches(':enabled') && control.contains(document.elementFromPoint(event.x, event.y));
    // With a count of one, as a pointer's click has. A key's has none.
    if (control && isOnIt && counts(lifted, control, 1))
      control.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  };

  /** A slider moves as soon as it is pressed, and a button takes focus then. */
  const judge = (event: MouseEvent): void => {
    const control = controlAt(event);
    if (!latest || !control || !event.isTrusted || event.detail === 0) return;
    if (!latest.clicked && counts(latest, control, event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const capture = { capture: true };
  addEventListener('pointerdown', press, capture);
  addEventListener('pointerup', lift, capture);
  addEventListener('pointercancel', lift, capture);
  addEventListener('mousedown', judge, capture);
  addEventListener('click', judge, capture);
}
