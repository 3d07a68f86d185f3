// Follows the mouse, and hands the fingers that land on the playing field to the touch stick.
import type { TouchStick } from './touch-stick.ts';

export class Pointers {
  mouseX = 0;
  mouseY = 0;
  mouseHeld = false;
  private lastPressWasMouse = true;

  constructor(
    private readonly surface: HTMLElement,
    private readonly stick: TouchStick,
    private readonly onPressAnywhere: (isMouse: boolean) => void,
    /** The browser is opening its own menu, which keeps every release from the page. */
    private readonly onMenu: () => void,
  ) {
    const view = surface.ownerDocument.defaultView as Window;
    // Heard on the way down, where no control can stop a release.
    const options = { capture: true };
    view.addEventListener('pointerdown', (event) => this.press(event), options);
    view.addEventListener('pointermove', (event) => this.move(event), options);
    view.addEventListener('pointerup', (event) => this.release(event), options);
    view.addEventListener('pointercancel', (event) => this.release(event), options);
    view.addEventListener('lostpointercapture', (event) => event.target === surface && this.release(event), options);
    view.addEventListener('contextmenu', (event) => this.contextMenu(event));
    surface.style.touchAction = 'none';
  }

  private isOnField(event: Event): boolean {
    const target = event.target as Element;
    return target === this.surface || (target.tagName === 'CANVAS' && this.surface.contains(target));
  }

  /** A stray right click or a long press must not cover a fight. A long press elsewhere hides no finger's release. */
  private contextMenu(event: MouseEvent): void {
    if (this.stick.active || this.isOnField(event)) event.preventDefault();
    else if (this.lastPressWasMouse && !event.defaultPrevented) this.onMenu();
  }

  private press(event: PointerEvent): void {
    const isMouse = event.pointerType === 'mouse';
    this.lastPressWasMouse = isMouse;
    this.onPressAnywhere(isMouse);
    // With Shift, Firefox opens its menu without asking the page.
    if (event.button === 2 && event.shiftKey) this.onMenu();
    if (!this.isOnField(event) || event.button !== 0) return;
    if (isMouse) {
      this.mouseHeld = true;
      this.move(event);
    } else this.stick.press(event);
    try {
      this.surface.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has already gone, and the window hears its release anyway.
    }
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === 'mouse') {
      this.mouseX = event.clientX;
      this.mouseY = event.clientY;
      // Letting go of one button while another is down arrives as a move.
      if (!(event.buttons & 1)) this.mouseHeld = false;
    } else this.stick.drag(event);
  }

  private release(event: PointerEvent): void {
    if (event.pointerType === 'mouse') this.mouseHeld = false;
    else this.stick.lift(event.pointerId);
  }
}
