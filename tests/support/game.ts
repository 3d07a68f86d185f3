// Runs on the CPU swarm, stepped by hand.
import { type FodderName, HEAVY_TYPES } from '../../src/data/enemies.ts';
import type { WeaponId } from '../../src/data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { Command } from '../../src/game/command.ts';
import type { EventKind, GameEvent } from '../../src/game/events.ts';
import { Run, type RunChoices, USUAL_CHOICES } from '../../src/game/run.ts';
import { Brood, spawnHeavy } from '../../src/game/spawning.ts';
import { tick } from '../../src/game/tick.ts';
import type { Body } from '../../src/rules/records.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';
import { FIRST_HEAVY_ID } from '../../src/swarm/heavy-record.ts';

export const seconds = (count: number) => Math.round(count * TICK_RATE);

type Loadout = Partial<Record<WeaponId, number>>;
type Setup = Partial<RunChoices & { seed: number; delay: number; size: number }>;

/** Open water: no waves, no cards, and no weapons but those given. */
export class Sandbox {
  readonly swarm: CpuSwarm;
  readonly run: Run;
  private readonly log: (GameEvent & { tick: number })[] = [];

  constructor(loadout: Loadout = {}, { seed = 1, delay = 10, size = BASE_SWARM, ...choices }: Setup = {}) {
    this.swarm = new CpuSwarm(size);
    this.run = new Run(this.swarm, seed, delay, { ...USUAL_CHOICES, ...choices });
    Object.assign(this.run.cheats, { noWaves: true, frozenLevel: true });
    for (const { id } of this.run.build.arsenal) this.run.build.setWeapon(id, loadout[id] ?? 0);
  }

  /** Siege with its gun silent. */
  static siege(loadout: Loadout = {}, setup: Setup = {}) {
    const game = new Sandbox(loadout, { mode: 'siege', ...setup });
    game.run.gun.reload = Number.POSITIVE_INFINITY;
    return game;
  }

  /** Takes every gene away, for tests that are not about them. */
  dropGenes() {
    const { nemesis } = this.run;
    nemesis.generations = [nemesis.current.map(({ genes }) => ({ genes: genes.map(() => 0), parents: [] }))];
    return this;
  }

  /** Plays up to the first shot and then holds fire. Returns the projectiles in flight. */
  fireOnce() {
    const [armed] = this.run.build.arsenal.filter((weapon) => weapon.level > 0);
    this.playUntil(() => armed.shotsFired > 0);
    armed.reload = Number.POSITIVE_INFINITY;
    return inUse(this.run.projectiles);
  }

  play(ticks: number, keys: Partial<Command> = {}) {
    const { run } = this;
    const command = Object.assign(new Command(), keys);
    for (let count = 0; count < ticks; count++) {
      const now = run.tick;
      tick(run, command);
      for (const event of run.events.items.slice(0, run.events.count)) this.log.push({ ...event, tick: now });
      run.events.clear();
    }
  }

  /** Returns the ticks that it took. */
  playUntil(done: () => unknown, keys: Partial<Command> = {}, limit = seconds(60)) {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (done()) return ticks;
      this.play(1, keys);
    }
    throw new Error(`Not within ${limit} ticks: ${done}`);
  }

  events(kind: EventKind) {
    return this.log.filter((event) => event.kind === kind);
  }

  /** A harmless heavy that stands still at an offset from the ship. Returns its live record in the swarm. */
  addDummy(offsetX: number, offsetY: number, fields: Partial<Body> = {}, elite = false) {
    const { player } = this.run;
    const body = spawnHeavy(this.run, 'tank', 'stream', player.x + offsetX, player.y + offsetY, elite);
    if (!body) throw new Error('No room for another heavy.');
    Object.assign(
      body,
      { speed: 0, vx: 0, sting: 0, armour: 0, radius: HEAVY_TYPES.tank.radius, health: DUMMY_HEALTH },
      fields,
    );
    return this.swarm.heavies.bodies[body.id - FIRST_HEAVY_ID];
  }

  /** A square of fodder at an offset from the ship. */
  addFodder(bodies: number, offsetX: number, offsetY: number, side: number, name: FodderName = 'grunt', seek = false) {
    const { run } = this;
    const brood = new Brood().reset(run, name, seek ? 'seek' : 'stream');
    brood.place(run, bodies, run.player.x + offsetX, run.player.y + offsetY, side, side);
  }
}

export const DUMMY_HEALTH = 1_000_000;

export const isHurt = (dummy: Body) => dummy.health > 0 && dummy.health < DUMMY_HEALTH;

/** The items of a pool that are in use. */
export const inUse = <T>(pool: { items: T[]; count: number }) => pool.items.slice(0, pool.count);
