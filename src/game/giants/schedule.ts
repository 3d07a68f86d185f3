// When the giants come, and how large what has swum past has made the next.
import { ENDLESS_GIANT, type Encounter, GIANT, GIANT_IDS, type GiantId } from '../../data/giants.ts';
import { ENDLESS } from '../../data/siege.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Run } from '../run.ts';

/** The next of the mode's own, which may be due in this very tick. */
export function nextEncounter({ mode: { giants }, clock }: Run): Encounter | undefined {
  for (const encounter of giants) if (encounter.at * TICK_RATE >= clock) return encounter;
  return undefined;
}

/** The share of a full meal that the next giant has had. */
export function fullness(run: Run): number {
  const meal = nextEncounter(run)?.meal;
  return meal ? Math.min(run.giant.fed / meal, 1) : 0;
}

/** The seed says which of the three comes first. */
function inTurn({ seed }: Run, turn: number): GiantId {
  return GIANT_IDS[((seed >>> 2) + turn) % GIANT_IDS.length];
}

/** The giant that comes in this tick, if one does. */
export function dueGiant(
  run: Run,
): { readonly id: GiantId; readonly bodies: number; readonly forks?: boolean } | undefined {
  const { giants } = run.mode;
  const next = nextEncounter(run);
  if (next && next.at * TICK_RATE === run.clock)
    return {
      id: inTurn(run, giants.indexOf(next)),
      bodies: next.bodies * (1 + GIANT.mostGrowth * fullness(run)),
      forks: next.forks,
    };
  const round = (run.clock - ENDLESS_GIANT.firstAt * TICK_RATE) / (ENDLESS.bossEverySeconds * TICK_RATE);
  if (!run.endless || round < 0 || !Number.isInteger(round)) return undefined;
  return { id: inTurn(run, giants.length + round), bodies: ENDLESS_GIANT.bodies };
}
