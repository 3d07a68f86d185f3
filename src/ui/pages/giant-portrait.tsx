// A giant's picture for the codex, drawn from its own bones.
import type { VNode } from 'preact';
import { CAPS } from '../../data/caps.ts';
import { GIANT_ROUTES, type GiantId } from '../../data/giants.ts';
import { COLOURS } from '../../data/looks.ts';
import { GIANT_BODIES } from '../../game/giants/bodies.ts';
import { Giant } from '../../game/giants/giant.ts';
import { setOut } from '../../game/giants/movement.ts';
import { poseSkeleton } from '../../game/giants/skeleton.ts';
import { FloatBone, FloatSkeleton } from '../../rules/swarm-records.generated.ts';
import { cssColour } from '../format.ts';

export function GiantPortrait({ id }: { readonly id: GiantId }): VNode {
  const giant = Object.assign(new Giant(), { id });
  const skeleton = new FloatSkeleton();
  const bones = Array.from({ length: CAPS.bones }, () => new FloatBone());
  setOut(giant, GIANT_ROUTES.line);
  poseSkeleton({ skeletons: [skeleton], bones }, 0, GIANT_BODIES[id], giant);
  const outlines = bones.slice(0, skeleton.boneCount).map(({ x, y, sideX, sideY, endX, endY, endSideX, endSideY }) => [
    [x + sideX, y + sideY],
    [endX + endSideX, endY + endSideY],
    [endX - endSideX, endY - endSideY],
    [x - sideX, y - sideY],
  ]);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = outlines.flat().map((corner) => corner[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  });
  return (
    <svg class="art" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <path d={outlines.map((corners) => `M${corners.join(' ')}Z`).join('')} fill={cssColour(COLOURS.ember)} />
    </svg>
  );
}
