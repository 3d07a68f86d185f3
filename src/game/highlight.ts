// Finds the biggest moment of a run as it is played: the few seconds that weigh the most. The rules never read it.
import * as v from 'valibot';
import { BOSS_IDS, type BossId } from '../data/boss.ts';
import { HIGHLIGHT } from '../data/clips.ts';
import { GIANT_IDS, type GiantId } from '../data/giants.ts';
import { REACTIONS } from '../data/reactions.ts';
import { amount, share, ticks } from '../util/saved-numbers.ts';
import { SOURCE_IDS } from './build.ts';
import type { Run } from './run.ts';

export const highlightSchema = v.object({
  /** The clock at its start, and its length. */
  clock: ticks,
  ticks,
  kills: amount,
  weight: amount,
  /** What dealt the first ship's most damage, and its share of that. */
  source: v.optional(v.picklist(SOURCE_IDS)),
  sourceShare: share,
  slain: v.optional(v.picklist([...BOSS_IDS, ...GIANT_IDS])),
});

export type Highlight = Readonly<v.InferOutput<typeof highlightSchema>>;

/** The run's totals between two spans. */
class Totals {
  step = 0;
  clock = 0;
  kills = 0;
  bodies = 0;
  giants = 0;
  bosses = 0;
  /** The last of each that was met. */
  giant: GiantId = GIANT_IDS[0];
  boss: BossId = BOSS_IDS[0];
  readonly damage = new Float64Array(SOURCE_IDS.length);

  read({ clock, stats, giant, boss, ships }: Run, step: number): void {
    this.step = step;
    this.clock = clock;
    this.kills = stats.kills;
    this.bodies = stats.massKilled;
    this.giants = stats.giantsSlain;
    this.bosses = stats.bossesSlain;
    this.giant = giant.id;
    this.boss = boss.id;
    for (let index = 0; index < SOURCE_IDS.length; index++)
      this.damage[index] = ships[0].damageDealt[SOURCE_IDS[index]];
  }
}

function damageBetween(from: Totals, to: Totals, onlyReactions = false): number {
  let sum = 0;
  for (let index = 0; index < SOURCE_IDS.length; index++)
    if (!onlyReactions || SOURCE_IDS[index] in REACTIONS) sum += to.damage[index] - from.damage[index];
  return sum;
}

/** In bodies, so that it is the same at every swarm size. */
function weigh(from: Totals, to: Totals): number {
  const reacted = damageBetween(from, to, true) / (damageBetween(from, to) || 1);
  return (
    (to.bodies - from.bodies) * (1 + HIGHLIGHT.reactionBonus * reacted) +
    (to.giants - from.giants) * HIGHLIGHT.giantBodies +
    (to.bosses - from.bosses) * HIGHLIGHT.bossBodies
  );
}

function describe(totals: readonly Totals[]): Highlight {
  const [from, to] = [totals[0], totals[totals.length - 1]];
  const dealt = SOURCE_IDS.map((_, index) => to.damage[index] - from.damage[index]);
  const most = Math.max(...dealt);
  return {
    clock: from.clock,
    ticks: (totals.length - 1) * HIGHLIGHT.spanTicks,
    kills: to.kills - from.kills,
    weight: weigh(from, to),
    source: most > 0 ? SOURCE_IDS[dealt.indexOf(most)] : undefined,
    sourceShare: most / (damageBetween(from, to) || 1),
    slain:
      totals.find(({ bosses }) => bosses > from.bosses)?.boss ??
      totals.find(({ giants }) => giants > from.giants)?.giant,
  };
}

/** The step that ends the heaviest span. */
function peakOf(totals: readonly Totals[]): number {
  const weights = totals.slice(1).map((to, index) => weigh(totals[index], to));
  return totals[1 + weights.indexOf(Math.max(...weights))].step;
}

export class Highlights {
  biggest: Highlight | undefined;
  /** Where that is in the run's recording. Absent if it came before the checkpoint at which the recording begins. */
  steps: { readonly peak: number; readonly end: number } | undefined;
  private step = 0;
  private spans = 0;
  private readonly ring = Array.from({ length: HIGHLIGHT.spans + 1 }, () => new Totals());

  /** Call before every step, whether a tick or an answer to cards. */
  watch(run: Run): void {
    if (run.tick >= this.spans * HIGHLIGHT.spanTicks) this.endSpan(run);
    this.step++;
  }

  private endSpan(run: Run): void {
    const last = this.spans++;
    const first = Math.max(last - HIGHLIGHT.spans, 0);
    this.totalsAt(last).read(run, this.step);
    if (weigh(this.totalsAt(first), this.totalsAt(last)) > (this.biggest?.weight ?? 0)) this.keep(first, last);
  }

  private keep(first: number, last: number): void {
    const totals = Array.from({ length: last - first + 1 }, (_, index) => this.totalsAt(first + index));
    this.biggest = describe(totals);
    this.steps = { peak: peakOf(totals), end: this.step };
  }

  private totalsAt(span: number): Totals {
    return this.ring[span % this.ring.length];
  }
}
