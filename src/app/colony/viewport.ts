// Zoom and pan: shows a dish in whatever part of the screen the interface leaves free.
import { VIEWPORT } from '../../data/colony-screens.ts';
import type { Camera } from '../../render/camera.ts';
import { clamp } from '../../rules/math.ts';

export class Viewport {
  /** The point of the dish at the middle of the window. */
  x = 0;
  y = 0;
  private zoom = 1;
  private width = 1;
  private height = 1;
  private mayCrop = false;
  /** In shares of the screen, so that it still holds if the screen changes while a panel is up in its place. */
  private window = { middleX: 0.5, middleY: 0.5, width: 1, height: 1 };

  constructor(readonly camera: Camera) {}

  /** The window's size along the dish's axes, in CSS pixels. */
  get spanX(): number {
    const { portrait, halfViewX, scale } = this.camera;
    return 2 * halfViewX * scale * (portrait ? this.window.height : this.window.width);
  }

  get spanY(): number {
    const { portrait, halfViewY, scale } = this.camera;
    return 2 * halfViewY * scale * (portrait ? this.window.width : this.window.height);
  }

  setWindow({ left, top, width, height }: DOMRect): void {
    if (width === 0 || height === 0) return;
    this.window = {
      ...{ middleX: (left + width / 2) / innerWidth, middleY: (top + height / 2) / innerHeight },
      ...{ width: width / innerWidth, height: height / innerHeight },
    };
  }

  /** A match starts whole. The Lab crops its dish to fill the window, so that bodies are as large as can be. */
  reset(width: number, height: number, mayCrop: boolean): void {
    Object.assign(this, { width, height, mayCrop, x: width / 2, y: height / 2, zoom: 1 });
  }

  /** Drags the dish by some CSS pixels. */
  pan(screenX: number, screenY: number): void {
    const { camera } = this;
    this.x -= camera.directionX(screenX, screenY) / camera.scale;
    this.y -= camera.directionY(screenX, screenY) / camera.scale;
    this.aim();
  }

  zoomBy(factor: number): void {
    this.zoom *= factor;
    this.aim();
  }

  /** Keeps what is under a point of the screen where it is. */
  zoomAt(factor: number, screenX: number, screenY: number): void {
    const { camera } = this;
    const x = camera.worldX(screenX, screenY);
    const y = camera.worldY(screenX, screenY);
    this.zoomBy(factor);
    this.x += x - camera.worldX(screenX, screenY);
    this.y += y - camera.worldY(screenX, screenY);
    this.aim();
  }

  /** Pans just far enough to keep a point well inside the window. */
  keepInView(x: number, y: number): void {
    const reach = 0.35 / this.camera.scale;
    this.x = clamp(this.x, x - reach * this.spanX, x + reach * this.spanX);
    this.y = clamp(this.y, y - reach * this.spanY, y + reach * this.spanY);
  }

  aim(): void {
    const { camera, width, height, spanX, spanY, window } = this;
    const whole = VIEWPORT.fit * Math.min(spanX / width, spanY / height);
    const filled = VIEWPORT.fit * Math.max(spanX / width, spanY / height);
    const start = this.mayCrop ? filled : whole;
    const scale = clamp(start * this.zoom, whole, Math.max(VIEWPORT.closest, whole));
    this.zoom = scale / start;
    const slackX = Math.max(width - (VIEWPORT.fit * spanX) / scale, 0) / 2;
    const slackY = Math.max(height - (VIEWPORT.fit * spanY) / scale, 0) / 2;
    this.x = clamp(this.x, width / 2 - slackX, width / 2 + slackX);
    this.y = clamp(this.y, height / 2 - slackY, height / 2 + slackY);

    // The camera fits the whole screen, so it is told the zoom and the centre that put the dish in the window.
    camera.frameField(false);
    camera.update();
    camera.zoom = scale / camera.scale;
    camera.update();
    camera.centreX = this.x - 2 * camera.halfViewX * camera.directionX(window.middleX - 0.5, window.middleY - 0.5);
    camera.centreY = this.y - 2 * camera.halfViewY * camera.directionY(window.middleX - 0.5, window.middleY - 0.5);
    camera.update();
  }
}
