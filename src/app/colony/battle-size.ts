// How many particles a match in the Arena has: what the address asks for, the player's choice, or what the device holds.
import { type Signal, signal } from '@preact/signals';
import { COLONY_CAPS } from '../../data/colony.ts';
import { MATCH } from '../../data/colony-play.ts';
import { AUTO_BATTLE, BATTLE_SIZES, VAST_BATTLE } from '../../data/colony-screens.ts';
import type { Host } from '../host.ts';
import type { Lab } from './lab.ts';

export class BattleSize {
  /** The size that the address asks for, until the player picks one. */
  readonly linked: Signal<number | undefined>;

  constructor(
    private readonly host: Host,
    private readonly lab: Lab,
  ) {
    const { swarm } = host.url;
    this.linked = signal(typeof swarm === 'number' ? swarm - (swarm % 2) : undefined);
  }

  get most(): number {
    const { backend } = this.host.display;
    if (!backend?.gpu) return COLONY_CAPS.cpuParticles;
    const isAskedFor = (this.linked.value ?? 0) > VAST_BATTLE.most;
    return isAskedFor || backend.autoSwarm >= VAST_BATTLE.swarm ? COLONY_CAPS.gpuParticles : VAST_BATTLE.most;
  }

  get current(): number {
    const affordable = (this.host.display.backend?.autoSwarm ?? 0) / AUTO_BATTLE.swarmPerParticle;
    const auto = Math.max(
      MATCH.particles,
      ...BATTLE_SIZES.filter((size) => size <= Math.min(affordable, AUTO_BATTLE.most)),
    );
    return Math.min(this.linked.value ?? this.lab.choices.size ?? auto, this.most);
  }

  choose(size: number): void {
    this.linked.value = undefined;
    this.lab.choose({ size });
  }
}
