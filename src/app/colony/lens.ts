// Zoom and pan: shows a dish in whatever part of the screen the interface leaves free.
import { LENS } from '../../data/colony-screens.ts';
import type { Camera } from '../../render/camera.ts';
import { clamp } from '../../rules/math.ts';

export class Lens {
  /** The point of the dish at the middle of the window. */
  x = 0;
  y = 0;
  private zoom = 1;
  private width = 1;
  private height = 1;
  private mayCrop = false;
  private window = { left: 0, top: 0, width: innerWidth, height: innerHeight };

  constructor(readonly camera: Camera) {}

  /** The window's size along the dish's axes, in CSS pixels. */
  get spanX(): number {
    return this.camera.portrait ? this.window.height : this.window.width;
  }

  get spanY(): number {
    return this.camera.portrait ? this.window.width : this.window.height;
  }

  setWindow({ left, top, width, height }: DOMRect): void {
    if (width > 0 && height > 0) this.window = { left, top, width, height };
  }

  /** A match starts whole. The Lab may crop its dish, to keep bodies large enough to see. */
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
    const whole = LENS.fit * Math.min(spanX / width, spanY / height);
    const filled = Math.max(spanX / width, spanY / height);
    const start = this.mayCrop ? clamp(LENS.legible, whole, filled) : whole;
    const scale = clamp(start * this.zoom, whole, Math.max(LENS.closest, whole));
    this.zoom = scale / start;
    const slackX = Math.max(width - (LENS.fit * spanX) / scale, 0) / 2;
    const slackY = Math.max(height - (LENS.fit * spanY) / scale, 0) / 2;
    this.x = clamp(this.x, width / 2 - slackX, width / 2 + slackX);
    this.y = clamp(this.y, height / 2 - slackY, height / 2 + slackY);

    // The camera fits the whole screen, so it is told the zoom and the centre that put the dish in the window.
    camera.frameField(false);
    camera.update();
    camera.zoom = scale / camera.scale;
    camera.update();
    const middleX = window.left + window.width / 2;
    const middleY = window.top + window.height / 2;
    camera.centreX += this.x - camera.worldX(middleX, middleY);
    camera.centreY += this.y - camera.worldY(middleX, middleY);
    camera.update();
  }
}
