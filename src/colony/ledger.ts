// What a match keeps count of, so that it can be explained afterwards. It is plain data, in shares of the field.
import { ENERGY, STANCE } from '../data/colony.ts';
import { MATCH } from '../data/colony-play.ts';
import type { Census } from './census.ts';

export interface Account {
  /** All that the side lost; the part that was hungry; and the part that was fed, and met its predator. */
  lost: number;
  starved: number;
  hunted: number;
  /** What it lost and what it won, by the stance that it was in. */
  readonly lostIn: number[];
  readonly wonIn: number[];
  /** Every MATCH.chartEveryTicks: its share of the field, how full it was, its stance, and how much of it was crowded. */
  readonly share: number[];
  readonly fullness: number[];
  readonly stance: number[];
  readonly crowded: number[];
  /** The share of the field that it had on springs. */
  readonly grazing: number[];
}

/** By team. */
export type Ledger = readonly Account[];

export function emptyLedger(): Ledger {
  const byStance = (): number[] => Object.values(STANCE).map(() => 0);
  return [0, 1].map(() => ({
    ...{ lost: 0, starved: 0, hunted: 0, lostIn: byStance(), wonIn: byStance() },
    ...{ share: [], fullness: [], stance: [], crowded: [], grazing: [] },
  }));
}

export function enter(ledger: Ledger, census: Census, stances: readonly number[], tick: number): void {
  const { population, gained } = census;
  const count = population[0] + population[1];
  for (let team = 0; team < ledger.length; team++) {
    const account = ledger[team];
    account.lost += gained[1 - team] / count;
    account.starved += census.starved[team] / count;
    account.hunted += census.hunted[team] / count;
    account.lostIn[stances[team]] += gained[1 - team] / count;
    account.wonIn[stances[team]] += gained[team] / count;
    if (tick % MATCH.chartEveryTicks !== 0) continue;
    account.share.push(population[team] / count);
    account.fullness.push(census.fullnessOf(team) / ENERGY.most);
    account.stance.push(stances[team]);
    account.crowded.push(census.crowded[team] / Math.max(population[team], 1));
    account.grazing.push(census.grazing[team] / count);
  }
}
