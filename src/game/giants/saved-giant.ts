// What a checkpoint keeps of the giants. One that was alive gathers again, as wounded as it was.
import * as v from 'valibot';
import { GIANT, GIANT_IDS } from '../../data/giants.ts';
import { amount, ticks, whole, within } from '../../util/saved-numbers.ts';
import type { Run } from '../run.ts';
import { summonGiant } from './giant.ts';

export const savedGiantsSchema = v.object({
  fed: amount,
  slain: whole,
  alive: v.optional(
    v.object({
      id: v.picklist(GIANT_IDS),
      mass: within(0, GIANT.mostBodies),
      fullMass: within(1, GIANT.mostBodies),
      coreHealth: amount,
      fightTicks: ticks,
    }),
  ),
});

type SavedGiants = v.InferOutput<typeof savedGiantsSchema>;

export function saveGiants({ giant, stats }: Run): SavedGiants {
  const { id, fed, fullMass, coreHealth, fightTicks } = giant;
  const alive = { id, mass: Math.min(giant.mass, fullMass), fullMass, coreHealth, fightTicks };
  return { fed, slain: stats.giantsSlain, ...(giant.isAlive && { alive }) };
}

export function restoreGiants(run: Run, { fed, slain, alive }: SavedGiants): void {
  if (alive) summonGiant(run, alive.id);
  Object.assign(run.giant, alive, { fed });
  run.stats.giantsSlain = slain;
}
