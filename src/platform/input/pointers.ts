// Follows the mouse, and hands the fingers that land on the playing field to the touch stick.
import type { TouchStick } from './touch-stick.ts';

export class Pointers {
  mouseX = 0;
  mouseY = 0;
  mouseHeld = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly stick: TouchStick,
    private readonly onPressAnywhere: (isMouse: boolean) => void,
  ) {
    const view = surface.ownerDocument.defaultView as Window;
    // Heard on the way down, where no control can stop a release.
    const options = { capture: true };
    view.addEventListener('pointerdown', (event) => this.press(event), options);
    view.addEventListener('pointermove', (event) => this.move(event), options);
    view.addEventListener('pointerup', (event) => this.release(event), options);
    view.addEventListener('pointercancel', (event) => this.release(event), options);
    view.addEventListener('lostpointercapture', (event) => event.target === surface && this.release(event), options);
    // A long press would open the canvas's menu in mid-run.
    view.addEventListener('contextmenu', (event) => stick.active && event.preventDefault(), options);
    surface.style.touchAction = 'none';
  }

  private press(event: PointerEvent): void {
    const isMouse = event.pointerType === 'mouse';
    const target = event.target as Element;
    this.onPressAnywhere(isMouse);
    const onField = target === this.surface || (target.tagName === 'CANVAS' && this.surface.contains(target));
    if (!onField || event.button !== 0) return;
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
