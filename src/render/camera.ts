// Fits a world rectangle to the screen. On a portrait screen it turns the world so that the tide comes from the top.
import { mat4 } from 'wgpu-matrix';
import { FIELD } from '../data/world.ts';

export class Camera {
  /** From world to clip space. */
  readonly matrix = mat4.identity();
  /** The world's point at the middle of the screen, and the size that must fit around it. */
  centreX = FIELD.width / 2;
  centreY = FIELD.height / 2;
  worldWidth: number = FIELD.width;
  worldHeight: number = FIELD.height;
  /** Fills the screen with the world, cropping it, in place of fitting it all in. */
  cover = false;
  zoom = 1;
  shakeX = 0;
  shakeY = 0;

  portrait = false;
  /** CSS pixels to a world pixel. */
  scale = 1;
  /** Half of what the screen shows, along the world's axes. */
  halfViewX = 0;
  halfViewY = 0;
  private screenWidth = 1;
  private screenHeight = 1;
  private readonly shift = new Float32Array(3);

  /** The world angle of something that should read upright on the screen. */
  get upright(): number {
    return this.portrait ? Math.PI / 2 : 0;
  }

  /** In CSS pixels. */
  setScreen(width: number, height: number): void {
    this.screenWidth = Math.max(width, 1);
    this.screenHeight = Math.max(height, 1);
    this.portrait = height > width;
    this.update();
  }

  frameField(cover: boolean): void {
    this.centreX = FIELD.width / 2;
    this.centreY = FIELD.height / 2;
    this.worldWidth = FIELD.width;
    this.worldHeight = FIELD.height;
    this.cover = cover;
    this.zoom = 1;
    this.shakeX = 0;
    this.shakeY = 0;
  }

  update(): void {
    const { matrix, shift, screenWidth, screenHeight } = this;
    const spanX = this.portrait ? screenHeight : screenWidth;
    const spanY = this.portrait ? screenWidth : screenHeight;
    const fitX = spanX / this.worldWidth;
    const fitY = spanY / this.worldHeight;
    this.scale = (this.cover ? Math.max(fitX, fitY) : Math.min(fitX, fitY)) * this.zoom;
    this.halfViewX = spanX / this.scale / 2;
    this.halfViewY = spanY / this.scale / 2;

    const halfWidth = screenWidth / this.scale / 2;
    const halfHeight = screenHeight / this.scale / 2;
    mat4.ortho(-halfWidth, halfWidth, halfHeight, -halfHeight, -1, 1, matrix);
    mat4.rotateZ(matrix, -this.upright, matrix);
    shift[0] = this.shakeX - this.centreX;
    shift[1] = this.shakeY - this.centreY;
    mat4.translate(matrix, shift, matrix);
  }

  /** A direction on the screen, along the world's x. */
  directionX(screenX: number, screenY: number): number {
    return this.portrait ? -screenY : screenX;
  }

  directionY(screenX: number, screenY: number): number {
    return this.portrait ? screenX : screenY;
  }

  /** Where a point of the world is on the screen, in CSS pixels. */
  screenX(x: number, y: number): number {
    return this.screenWidth / 2 + (this.portrait ? y - this.centreY : x - this.centreX) * this.scale;
  }

  screenY(x: number, y: number): number {
    return this.screenHeight / 2 + (this.portrait ? this.centreX - x : y - this.centreY) * this.scale;
  }

  /** The world's x under a point given in CSS pixels. */
  worldX(screenX: number, screenY: number): number {
    return this.centreX + this.directionX(screenX - this.screenWidth / 2, screenY - this.screenHeight / 2) / this.scale;
  }

  worldY(screenX: number, screenY: number): number {
    return this.centreY + this.directionY(screenX - this.screenWidth / 2, screenY - this.screenHeight / 2) / this.scale;
  }
}
