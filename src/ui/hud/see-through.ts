// The ship can swim under the HUD, which then fades so that it never hides the ship or what is about to hit it.
import type { Run } from '../../game/run.ts';
import type { Camera } from '../../render/camera.ts';

/** In world pixels. More than the ship swims between two updates of the HUD. */
const CLEARANCE = 70;

export function fadeOverShip(hud: HTMLElement, camera: Camera, { player }: Run): void {
  const x = camera.screenX(player.x, player.y);
  const y = camera.screenY(player.x, player.y);
  const reach = CLEARANCE * camera.scale;
  for (const part of hud.querySelectorAll('.plate, .build li, .ultimate')) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    part.toggleAttribute(
      'data-over-ship',
      x > left - reach && x < right + reach && y > top - reach && y < bottom + reach,
    );
  }
}
