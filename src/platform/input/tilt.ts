/** How far a stick is pushed: nothing inside a round dead zone, then rising smoothly to a length of 1. */
export class Tilt {
  x = 0;
  y = 0;
  length = 0;

  set(x: number, y: number, deadZone = 0): void {
    const raw = Math.sqrt(x * x + y * y);
    const live = raw > deadZone;
    this.length = live ? Math.min(1, (raw - deadZone) / (1 - deadZone)) : 0;
    this.x = live ? (x / raw) * this.length : 0;
    this.y = live ? (y / raw) * this.length : 0;
  }
}
