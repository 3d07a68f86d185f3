// Turns a creature's pose into the bones that the swarm is given. A body is a list of strands, each a curve with a width.
import { CAPS } from '../../data/caps.ts';
import { TICK_RATE } from '../../data/world.ts';
import { magnitude } from '../../rules/math.ts';
import type { FloatBone } from '../../rules/swarm-records.generated.ts';
import type { Orders } from '../../swarm/orders.ts';
import { cos, sin } from '../../util/exact-math.ts';

export class Pose {
  x = 0;
  y = 0;
  angle = 0;
  /** Times every length. */
  scale = 1;
  /** Of its beat, in radians. */
  phase = 0;
  /** From -1, spread, to 1, drawn in. */
  flex = 0;
}

export class Joint {
  x = 0;
  y = 0;
  halfWidth = 0;

  /** Puts it so far ahead of a pose, and to its right. */
  place({ x, y, angle, scale }: Pose, ahead: number, aside: number): void {
    this.x = x;
    this.y = y;
    this.shift(angle, ahead * scale, aside * scale);
  }

  /** Puts it at a distance from a pose, whichever way that faces. */
  orbit({ x, y, scale }: Pose, angle: number, radius: number): void {
    this.x = x + cos(angle) * radius * scale;
    this.y = y + sin(angle) * radius * scale;
  }

  shift(angle: number, ahead: number, aside: number): void {
    const unitX = cos(angle);
    const unitY = sin(angle);
    this.x += unitX * ahead - unitY * aside;
    this.y += unitY * ahead + unitX * aside;
  }
}

export interface Strand<Owner extends Pose = Pose> {
  readonly copies: number;
  /** In each copy. Every bone has as many members, so a narrow or short one is dense and bright. */
  readonly bones: number;
  /** Fills in the joint at a share of the way along one copy. Its width is scaled afterwards. */
  trace(joint: Joint, pose: Owner, along: number, copy: number): void;
}

/** Left for even copies and right for odd ones. */
export function sideOf(copy: number): number {
  return 2 * (copy & 1) - 1;
}

const [joint, before, after] = [new Joint(), new Joint(), new Joint()];

/** Moves a bone's end to a joint of a strand. */
function placeEnd<Owner extends Pose>(
  bone: FloatBone,
  strand: Strand<Owner>,
  pose: Owner,
  at: number,
  copy: number,
): void {
  strand.trace(joint, pose, at / strand.bones, copy);
  strand.trace(before, pose, Math.max(at - 0.5, 0) / strand.bones, copy);
  strand.trace(after, pose, Math.min((at + 0.5) / strand.bones, 1), copy);
  const side = (joint.halfWidth * pose.scale) / (magnitude(after.x - before.x, after.y - before.y) + 1e-6);
  bone.endX = joint.x;
  bone.endY = joint.y;
  bone.endSideX = (before.y - after.y) * side;
  bone.endSideY = (after.x - before.x) * side;
}

/** Lays out a skeleton's bones, with the velocities that have brought them from where they were a tick ago. */
export function poseSkeleton<Owner extends Pose>(
  { skeletons, bones }: Pick<Orders, 'skeletons' | 'bones'>,
  index: number,
  body: readonly Strand<Owner>[],
  pose: Owner,
): void {
  const rate = skeletons[index].boneCount > 0 ? TICK_RATE : 0;
  const first = index * CAPS.bones;
  let next = first;
  for (const strand of body) {
    for (let copy = 0; copy < strand.copies; copy++) {
      for (let at = 0; at < strand.bones && next < first + CAPS.bones; at++, next++) {
        const bone = bones[next];
        const { x, y, endX, endY } = bone;
        if (at === 0) placeEnd(bone, strand, pose, 0, copy);
        const start = at === 0 ? bone : bones[next - 1];
        bone.x = start.endX;
        bone.y = start.endY;
        bone.sideX = start.endSideX;
        bone.sideY = start.endSideY;
        placeEnd(bone, strand, pose, at + 1, copy);
        bone.vx = (bone.x - x) * rate;
        bone.vy = (bone.y - y) * rate;
        bone.endVx = (bone.endX - endX) * rate;
        bone.endVy = (bone.endY - endY) * rate;
      }
    }
  }
  skeletons[index].boneCount = next - first;
}
