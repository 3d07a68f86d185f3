// Settles the states of fodder and heavies alike. The CPU's form of shaders/swarm/states.wgsl.
import { STATE, STIMULUS } from '../../data/states.ts';
import { feltTile } from '../../rules/crowd.ts';
import { wear } from '../../rules/hits.ts';
import { temperState } from '../../rules/instinct.ts';
import {
  ageState,
  causeOf,
  damageOf,
  enterState,
  feelInfluence,
  INFLUENCE,
  isCompressed,
  isOpenTo,
  NO_SOURCE,
  SIGNAL,
  stateTallyOf,
  stimulusOf,
} from '../../rules/states.ts';
import {
  type Body,
  Crowd,
  Hit,
  Influence,
  loadOutcome,
  Outcome,
  Signals,
} from '../../rules/swarm-records.generated.ts';
import { OUTCOMES, STIMULUS_COUNT } from '../transitions.ts';
import type { CrowdField } from './crowd-field.ts';
import type { Tallies } from './tallies.ts';
import { isOverVent } from './terrain.ts';
import type { TickOrders } from './tick-orders.ts';

export class States {
  private readonly outcome = new Outcome();
  private readonly influence = new Influence();
  private readonly signals = new Signals();
  private readonly crowd = new Crowd();
  private readonly hit = new Hit();

  constructor(
    private readonly orders: TickOrders,
    private readonly tallies: Tallies,
    private readonly field: CrowdField,
  ) {}

  /** `timer` is zero unless the state is to end when another enemy's does. */
  stimulate(body: Body, stimulus: number, source: number, timer: number): void {
    const { orders, tallies, hit } = this;
    const outcome = loadOutcome(OUTCOMES, body.state * STIMULUS_COUNT + stimulus, this.outcome);
    if (!isOpenTo(body, outcome)) return;
    if (stimulus === STIMULUS.gravity && !isCompressed(this.field.around(body, this.crowd))) return;
    const cause = causeOf(outcome, source);
    const potency = orders.sources[cause];
    if (body.proxy === 1 && outcome.keepsState === 0 && outcome.state !== body.state)
      tallies.tally.statesEntered[stateTallyOf(cause, outcome.state)]++;
    enterState(body, outcome, cause, potency, timer);
    if (outcome.keepsState === 0) temperState(body, orders.strainOf(body));
    if (outcome.reaction === 0) return;

    wear(hit, body, potency.blastDamage, orders.scene);
    tallies.tallyHit(body, hit, cause);
    if (body.proxy === 0) return;
    tallies.tally.reactions[cause]++;
    tallies.sampleHit(body, hit, cause);
    if (outcome.blast === 1) tallies.sendSignal(body, SIGNAL.blast, cause);
  }

  /** Once in each census. `crowd` is that of the tile which the body feels. */
  settle(body: Body, crowd: Crowd): void {
    const first = isOverVent(body, this.orders) ? INFLUENCE.vent : INFLUENCE.ownState;
    if (first === INFLUENCE.ownState && body.state === STATE.none && crowd.signalled === 0) return;
    const { influence, signals, hit } = this;
    const { scene, sources } = this.orders;
    if (crowd.signalled === 1) this.field.readSignals(feltTile(body), signals);
    const last = crowd.signalled === 1 ? INFLUENCE.contagion : INFLUENCE.ownState;
    for (let kind = first; kind <= last && body.health > 0; kind++) {
      feelInfluence(influence, kind, body, signals, scene);
      if (influence.source === NO_SOURCE) continue;
      const potency = sources[influence.source];
      const stimulus = stimulusOf(influence, potency);
      if (stimulus !== STIMULUS.none) this.stimulate(body, stimulus, influence.source, influence.timer);
      const damage = damageOf(influence, potency);
      if (damage === 0 || body.health === 0) continue;
      wear(hit, body, damage, scene);
      this.tallies.tallyHit(body, hit, influence.source);
    }
    if (body.health > 0) ageState(body, scene);
  }
}
