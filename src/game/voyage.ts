// Lane's journey from sea to sea: the routes that are offered after a giant, and what taking one does.
import { SEA_IDS, type SeaId } from '../data/seas.ts';
import { REWARD_IDS, REWARDS, type RewardId, RISK_IDS, type RiskId } from '../data/voyage.ts';
import type { Random } from '../util/random.ts';
import type { Run } from './run.ts';
import { healShip } from './ship.ts';

export interface Route {
  readonly kind: 'route';
  readonly id: SeaId;
  readonly level: 1;
  readonly risk: RiskId;
  readonly reward: RewardId;
}

export class Voyage {
  risk: RiskId | undefined;
  reward: RewardId | undefined;
  /** Set from when a giant comes until the choice after it is made. */
  forkAhead = false;
}

export function isAtFork({ voyage, giant, cheats }: Run): boolean {
  return voyage.forkAhead && giant.state === 'absent' && !cheats.frozenLevel;
}

function drawFrom<Id>(ids: Id[], random: Random): Id {
  return ids.splice(random.below(ids.length), 1)[0];
}

/** Every other sea, each with a different risk and reward. */
export function drawRoutes({ sea, random }: Run): Route[] {
  const [risks, rewards] = [[...RISK_IDS], [...REWARD_IDS]];
  return SEA_IDS.filter((id) => id !== sea.id).map((id) => ({
    kind: 'route',
    id,
    level: 1,
    risk: drawFrom(risks, random),
    reward: drawFrom(rewards, random),
  }));
}

export function takeRoute(run: Run, { id, risk, reward }: Route): void {
  const { picks = 0, mutations = 0, heals = 0 } = REWARDS[reward];
  Object.assign(run.voyage, { risk, reward, forkAhead: false });
  run.sea.id = id;
  run.hostileShots.clear();
  for (const ship of run.ships) {
    ship.bankedPicks += picks;
    ship.bankedMutations += mutations;
    healShip(run, ship, heals * ship.build.maxHealth);
  }
}
