// Every two minutes the fittest strain swims in as a shoal of its own, with a queen whose death gives up its genes.

import { HEAVY_TYPES } from '../data/enemies.ts';
import { CHAMPION_STRAIN, CHAMPIONS, MAX_GENE_LEVEL } from '../data/nemesis.ts';
import { DIRECTOR } from '../data/waves.ts';
import { FIELD, TICK_RATE } from '../data/world.ts';
import type { Traits } from '../genome/strain.ts';
import { isSolid } from '../rules/states.ts';
import { FIRST_HEAVY_ID } from '../rules/traits.ts';
import { isOutside } from './geometry.ts';
import { type Champion, express } from './nemesis.ts';
import type { Run } from './run.ts';
import { launchShoal } from './shoals.ts';
import { Spawner, spawnHeavy } from './spawning.ts';

/** Champions cross the field the long way, down its middle, which gives the most time to kill a queen. */
const WAY = { heading: 0, across: FIELD.height / 2 };

export function summonChampion(run: Run, traits: Traits): Champion {
  const { nemesis, director } = run;
  const champion: Champion = { traits, age: nemesis.judgedAge, clock: run.clock, fate: 'alive' };
  nemesis.champions = [...nemesis.champions, champion];
  nemesis.championDue = false;
  nemesis.grudges[CHAMPION_STRAIN] = 0;
  express(run);
  // It comes in place of as much of the wave, so that it is no more mass to fight.
  director.fodderOwed -= launchShoal(run, CHAMPIONS.shoal, WAY.across, 0, WAY.heading, true);
  run.events.emit('nemesis', FIELD.width / 2, FIELD.height / 2);
  return champion;
}

/** Returns her slot, unless every one is taken. */
export function sendQueen(run: Run, x = FIELD.width + DIRECTOR.heavyEntryDistance): number | undefined {
  const queen = spawnHeavy(run, 'queen', HEAVY_TYPES.queen.motion, x, WAY.across, false, WAY.heading);
  return queen && queen.id - FIRST_HEAVY_ID;
}

function layBroods(run: Run): void {
  const { heavies } = run.senses;
  for (let index = 0; index < heavies.count; index++) {
    const { kind, x, y, radius, heading } = heavies.items[index];
    if (kind !== HEAVY_TYPES.queen.kind || isOutside(x, y, 0) || isSolid(heavies.items[index])) continue;
    const spawner = new Spawner().reset(run, CHAMPIONS.shoal.fodder, 'seek', heading, true);
    spawner.place(run, CHAMPIONS.brood.bodies, x, y, radius, radius);
  }
}

export function stepChampions(run: Run): void {
  const { nemesis, clock } = run;
  const sinceFirst = clock - CHAMPIONS.firstSeconds * TICK_RATE;
  if (sinceFirst % (CHAMPIONS.everySeconds * TICK_RATE) === 0 && !run.cheats.noWaves) nemesis.championDue = true;
  if (nemesis.championDue && run.boss.state === 'absent')
    summonChampion(run, (nemesis.champion ? undefined : run.choices.returning) ?? nemesis.fittest);

  const { champion } = nemesis;
  if (champion?.fate !== 'alive') return;
  // This also brings her back after a checkpoint, and tries again if every heavy's slot was taken.
  if (clock >= champion.clock + CHAMPIONS.queenAfterSeconds * TICK_RATE) champion.queenSlot ??= sendQueen(run);
  if (clock % CHAMPIONS.brood.everyTicks === 0) layBroods(run);
}

/** Each ship gets a pick of mutations, with her genes among them. */
function stealGenes(run: Run, { traits }: Champion): void {
  if (run.cheats.frozenLevel) return;
  for (const ship of run.ships) {
    ship.stolen = traits.filter((id) => ship.build.genes[id] < MAX_GENE_LEVEL);
    ship.bankedMutations++;
  }
}

/** Call when a heavy's slot empties. */
export function settleQueen(run: Run, slot: number, fate: 'slain' | 'escaped'): void {
  for (const champion of run.nemesis.champions) {
    if (champion.queenSlot !== slot) continue;
    champion.queenSlot = undefined;
    champion.fate = fate;
    if (fate === 'slain') stealGenes(run, champion);
  }
}
