// Moves focus by direction, for keys and pads. It reads layout only on a press, so pages need declare nothing.
import type { Direction } from '../../platform/input/bindings.ts';

const CONTROLS = 'button:not([tabindex="-1"]),input,textarea,select,a[href],[tabindex="0"]';
/** Being out of line costs this many times as much as being far. */
const SIDEWAYS_COST = 3;
/** The share of a scrolling region that one press moves. */
const SCROLL_STEP = 0.4;

/** Notices count as part of every menu, or a pad could not dismiss them. */
export function reachable(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.closest('.menu,.notices') && !control.matches(':disabled') && control.offsetWidth > 0,
  );
}

export function focusOn(control: HTMLElement | null | undefined): void {
  control?.focus({ preventScroll: true });
  if (control) rowOf(control).scrollIntoView({ block: 'nearest' });
}

function rowOf(control: Element): Element {
  return control.closest('.field') ?? control;
}

/** The start and end of a box along the direction, then across it. */
function extent(control: Element, direction: Direction): number[] {
  const { left, right, top, bottom } = rowOf(control).getBoundingClientRect();
  if (direction === 'down') return [top, bottom, left, right];
  if (direction === 'up') return [-bottom, -top, left, right];
  return direction === 'right' ? [left, right, top, bottom] : [-right, -left, top, bottom];
}

function nearest(from: Element, direction: Direction, controls: readonly HTMLElement[]): HTMLElement | undefined {
  const [, end, low, high] = extent(from, direction);
  let best: HTMLElement | undefined;
  let leastCost = Infinity;
  for (const control of controls) {
    const [otherStart, otherEnd, otherLow, otherHigh] = extent(control, direction);
    const ahead = otherStart + (otherEnd - otherStart) / 4 > end;
    const sideways = Math.max(otherLow - high, low - otherHigh, 0);
    // Among equals the current tab wins, and then the first.
    const cost =
      Math.round(otherStart - end + SIDEWAYS_COST * sideways) - (control.matches('[aria-current=true]') ? 1 : 0);
    if (!ahead || cost >= leastCost) continue;
    best = control;
    leastCost = cost;
  }
  return best;
}

function adjust(control: Element, forward: boolean): boolean {
  if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(forward ? 1 : -1);
    control.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  if (!control.matches('.choice-value')) return false;
  ((forward ? control.nextElementSibling : control.previousElementSibling) as HTMLElement).click();
  return true;
}

function scroll(region: Element, down: boolean): boolean {
  const before = region.scrollTop;
  region.scrollTop += (down ? 1 : -1) * SCROLL_STEP * region.clientHeight;
  return region.scrollTop !== before;
}

/** Adjusts the focused control, moves on from it, or scrolls to what is left to read. True if focus moved. */
export function navigate(from: Element, direction: Direction): boolean {
  const vertical = direction === 'up' || direction === 'down';
  if (!vertical && adjust(from, direction === 'right')) return false;
  const controls = reachable();
  const region = from.closest('.scroll');
  // Rows that are scrolled out of sight come before whatever covers them.
  let next = nearest(
    from,
    direction,
    controls.filter((control) => region?.contains(control)),
  );
  if (!next && region && vertical && scroll(region, direction === 'down')) return false;
  // A region that has focus itself lies all round its controls, so none of them is ahead of it.
  if (from === region && direction !== 'down') next = controls.find((other) => other !== from && from.contains(other));
  next ??= nearest(from, direction, controls);
  // On a short screen the buttons that follow a region may lie beside it.
  if (region && direction === 'down') next ??= controls.find((other) => region.nextElementSibling?.contains(other));
  focusOn(next);
  return next !== undefined;
}

/** Keeps Tab within the menu. */
export function trapTab(event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.defaultPrevented) return;
  const controls = reachable();
  if (event.shiftKey) controls.reverse();
  event.preventDefault();
  focusOn(controls[(controls.indexOf(document.activeElement as HTMLElement) + 1) % controls.length]);
}
