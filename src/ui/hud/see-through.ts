// The ship can swim under the HUD, which then fades so that it never hides the ship or what is about to hit it.
import type { Ship } from '../../game/ship.ts';
import type { Camera } from '../../render/camera.ts';

/** In world pixels. More than the ship swims between two beats of the HUD. */
const CLEARANCE = 70;

interface Part {
  readonly element: Element;
  readonly box: DOMRect;
}

export class SeeThrough {
  /** Measured again only when parts come, go or change size. */
  private parts: Part[] | undefined;
  private readonly arrivals = new MutationObserver(() => this.forget());
  private readonly resizes = new ResizeObserver(() => this.forget());

  constructor(private readonly hud: HTMLElement) {
    this.arrivals.observe(hud, { childList: true, subtree: true });
    for (const element of [hud, ...hud.children]) this.resizes.observe(element);
  }

  fade(camera: Camera, player: Ship): void {
    this.parts ??= Array.from(this.hud.querySelectorAll('.plate, .build li, .ultimate'), (element) => ({
      element,
      box: element.getBoundingClientRect(),
    }));
    const x = camera.screenX(player.x, player.y);
    const y = camera.screenY(player.x, player.y);
    const reach = CLEARANCE * camera.scale;
    for (let index = 0; index < this.parts.length; index++) {
      const { element, box } = this.parts[index];
      const over = x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach;
      element.toggleAttribute('data-over-ship', over);
    }
  }

  destroy(): void {
    this.arrivals.disconnect();
    this.resizes.disconnect();
  }

  private forget(): void {
    this.parts = undefined;
  }
}
