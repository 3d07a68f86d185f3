// A pose that swims, and remembers the way that it came, for a long body to follow.
import { atan2, cos, sin } from '../../util/exact-math.ts';
import { type Joint, Pose } from './skeleton.ts';

/** Longer than the longest body. */
const TRAIL = { points: 256, gap: 12 } as const;

export class Swimmer extends Pose {
  private readonly trailX = new Float64Array(TRAIL.points);
  private readonly trailY = new Float64Array(TRAIL.points);
  /** In gaps between the trail's points. */
  private travelled: number = TRAIL.points;

  advance(stride: number): void {
    const unitX = cos(this.angle);
    const unitY = sin(this.angle);
    const from = this.travelled;
    this.travelled += stride / TRAIL.gap;
    for (let point = Math.floor(from) + 1; point <= this.travelled; point++) {
      this.trailX[point % TRAIL.points] = this.x + unitX * (point - from) * TRAIL.gap;
      this.trailY[point % TRAIL.points] = this.y + unitY * (point - from) * TRAIL.gap;
    }
    this.x += unitX * stride;
    this.y += unitY * stride;
  }

  /** Puts a joint on the trail, so far behind the front. Returns the angle of the trail there. */
  follow(joint: Joint, behind: number): number {
    const at = this.travelled - 2 - (behind * this.scale) / TRAIL.gap;
    joint.x = sample(this.trailX, at);
    joint.y = sample(this.trailY, at);
    return atan2(sample(this.trailY, at + 1) - joint.y, sample(this.trailX, at + 1) - joint.x);
  }
}

function sample(trail: Float64Array, at: number): number {
  const point = Math.floor(at);
  const from = trail[point % TRAIL.points];
  return from + (trail[(point + 1) % TRAIL.points] - from) * (at - point);
}
