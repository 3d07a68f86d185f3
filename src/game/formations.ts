// The set pieces of the waves. Each that comes suddenly is announced first.
import { FODDER } from '../data/crowd.ts';
import { RING } from '../data/siege.ts';
import { DIRECTOR, type Formation, SHOALS, type ShoalType } from '../data/waves.ts';
import { FIELD, TICK_RATE } from '../data/world.ts';
import { clamp } from '../rules/math.ts';
import { square } from '../util/exact-math.ts';
import { currentWave, nextShipToAimAt } from './director.ts';
import { acrossOf, edgeLength, edgeX, edgeY, HEADINGS, headingAngle, placeAtEdge } from './geometry.ts';
import { warn } from './hazards.ts';
import type { Run } from './run.ts';
import { launchShoal } from './shoals.ts';
import { Spawner, spawnHeavy } from './spawning.ts';

/** Warns of something that broad, level with a ship, and returns where along the edge that is. */
function warnAtEdge(run: Run, heading: number, breadth: number, length: number): number {
  const across = clamp(acrossOf(heading, nextShipToAimAt(run)), breadth / 2, edgeLength(heading) - breadth / 2);
  warn(
    run,
    edgeX(heading, across, 0),
    edgeY(heading, across, 0),
    headingAngle(heading),
    length,
    breadth / 2,
    DIRECTOR.warningTicks,
  );
  return across;
}

function charge(type: ShoalType): (run: Run, heading: number) => void {
  return (run, heading) => {
    launchShoal(
      run,
      type,
      warnAtEdge(run, heading, type.width, DIRECTOR.warningLength),
      DIRECTOR.warningTicks,
      heading,
    );
  };
}

export function raiseWall(run: Run): void {
  const { count, gap } = DIRECTOR.wall;
  const { across, heading } = run.director.wall;
  const { heavies } = currentWave(run);
  // A wall must not bring a type in ahead of its time, so the early ones are made of what the wave has.
  const early = heavies.length > 0 && !heavies.some(({ name }) => name === DIRECTOR.wall.heavy);
  const outside = DIRECTOR.heavyEntryDistance;
  for (let index = 0; index < count; index++) {
    const place = across + (index - (count - 1) / 2) * gap;
    spawnHeavy(
      run,
      early ? heavies[0].name : DIRECTOR.wall.heavy,
      'wall',
      edgeX(heading, place, outside),
      edgeY(heading, place, outside),
      false,
      heading,
    );
  }
}

export const FORM: Record<Formation, (run: Run, heading: number) => void> = {
  tide(run: Run, heading: number): void {
    for (const row of DIRECTOR.tideRows)
      launchShoal(run, SHOALS.tide, row * edgeLength(heading), run.director.random.below(TICK_RATE), heading);
  },
  rush: charge(SHOALS.rush),
  stampede: charge(SHOALS.stampede),
  bloom: charge(SHOALS.bloom),
  wall(run: Run, heading: number): void {
    const across = warnAtEdge(run, heading, DIRECTOR.wall.count * DIRECTOR.wall.gap, DIRECTOR.warningLength / 2);
    Object.assign(run.director.wall, { across, heading, ticksLeft: DIRECTOR.warningTicks });
  },
  ring(run: Run): void {
    const piecesPerEdge = RING.pieces / HEADINGS;
    const firstGap = run.director.random.below(RING.pieces);
    for (let piece = 0; piece < RING.pieces; piece++) {
      if ((piece + firstGap) % (RING.pieces / RING.gaps) === 0) continue;
      const heading = Math.floor(piece / piecesPerEdge);
      const breadth = edgeLength(heading) / piecesPerEdge;
      const bodies = (RING.density * breadth * RING.depth) / square(FODDER.spacing);
      const patch = new Spawner().reset(run, RING.fodder, 'seek', heading).release(run, bodies);
      if (patch) placeAtEdge(patch, ((piece % piecesPerEdge) + 0.5) * breadth, breadth, RING.depth);
    }
    run.events.emit('warning', FIELD.width / 2, FIELD.height / 2);
  },
};
