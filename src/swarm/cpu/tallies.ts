// Counts what befalls an enemy, and sends its signals. The CPU's form of shaders/swarm/tally.wgsl.
import { CAPS } from '../../data/caps.ts';
import { STATE } from '../../data/states.ts';
import { TILE_COLUMNS } from '../../data/world.ts';
import { distanceTo, killMark, landmarkAt, shipOf } from '../../rules/ships.ts';
import { lastSignal, markOf, NO_SOURCE, SIGNAL, signalStrength } from '../../rules/states.ts';
import {
  type Body,
  HIT_SAMPLE_WORDS,
  type Hit,
  HitSample,
  storeHitSample,
} from '../../rules/swarm-records.generated.ts';
import { columnOf, rowOf } from '../../rules/tiles.ts';
import { FIRST_HEAVY_ID } from '../../rules/traits.ts';
import { CLEARED_FROM, clearedUntil, DAMAGE_HALF, Report } from '../report.ts';
import { SENT } from '../tile-state.ts';
import type { TickOrders } from './tick-orders.ts';

export class Tallies {
  readonly report = new Report();
  readonly tally = this.report.tally;
  readonly sentWords = new Int32Array(SENT.words);
  readonly sent = SENT.views(this.sentWords);
  private readonly sample = new HitSample();

  constructor(private readonly orders: TickOrders) {}

  begin(tick: number): void {
    this.report.words.fill(0, CLEARED_FROM, clearedUntil(tick));
  }

  /** Counts who is left. */
  end(): void {
    const { live, spawned, escaped, fodderKills } = this.tally;
    live[0] += spawned[0] - escaped[0];
    for (let ship = 0; ship < CAPS.ships; ship++) live[0] -= fodderKills[ship];
  }

  sendSignal(body: Body, kind: number, mark: number): void {
    const { signalCounts, signalMarks } = this.sent;
    const middleColumn = columnOf(body.x);
    const middleRow = rowOf(body.y);
    for (let row = middleRow - 1; row <= middleRow + 1; row++) {
      for (let column = middleColumn - 1; column <= middleColumn + 1; column++) {
        const strength = signalStrength(body, column, row);
        if (strength === 0) continue;
        const at = (row * TILE_COLUMNS + column) * SIGNAL.kinds + kind;
        signalCounts[at] += strength;
        if (kind !== STATE.none) signalMarks[at] = Math.max(signalMarks[at], mark);
      }
    }
  }

  signalState(body: Body): void {
    this.sendSignal(body, body.state, markOf(body.stateSource, body.stateTimer));
  }

  sampleHit({ x, y }: Body, { damage, crit }: Hit, source: number): void {
    const { sample, tally } = this;
    const index = tally.hitCount[0]++;
    if (index >= CAPS.hitSamples) return;
    sample.x = x;
    sample.y = y;
    sample.damage = damage;
    sample.crit = crit;
    sample.source = source;
    storeHitSample(tally.hitSamples, index * HIT_SAMPLE_WORDS, sample);
  }

  tallyFodderKill(body: Body, ship: number): void {
    const { fodderKills, slainProxies, killMarks } = this.tally;
    fodderKills[ship]++;
    if (body.proxy === 0) return;
    slainProxies[0]++;
    const at = body.id % CAPS.killMarks;
    killMarks[at] = Math.max(killMarks[at], killMark(body, ship));
  }

  tallyHit(body: Body, hit: Hit, source: number): void {
    const { tally } = this;
    const ship = shipOf(source);
    if (body.health === 0 && body.id < FIRST_HEAVY_ID) this.tallyFodderKill(body, ship);
    else if (body.health === 0) tally.heavyKills[ship]++;
    if (body.proxy === 0) return;
    tally.damageLow[source] += hit.dealt & DAMAGE_HALF.mask;
    tally.damageHigh[source] += hit.dealt >> DAMAGE_HALF.bits;
    if (body.health > 0) return;

    const mark = landmarkAt(distanceTo(body, this.orders.ships[ship]), body.x, body.y);
    tally.nearestKill[ship] = Math.max(tally.nearestKill[ship], mark);
    const signal = lastSignal(body);
    if (signal !== SIGNAL.none) this.sendSignal(body, signal, body.stateSource);
    const { killBlast } = this.orders.ships[ship];
    if (killBlast !== NO_SOURCE) this.sendSignal(body, SIGNAL.blast, killBlast);
  }
}
