// Runs on the CPU swarm, stepped by hand.
import { type FodderName, HEAVY_TYPES } from '../../src/data/enemies.ts';
import type { ArmId } from '../../src/data/fusions.ts';
import type { MutationId } from '../../src/data/mutations.ts';
import { BOMB } from '../../src/data/siege.ts';
import { BASE_SWARM, FIELD, TICK_RATE } from '../../src/data/world.ts';
import { Command } from '../../src/game/command.ts';
import type { EventKind, GameEvent } from '../../src/game/events.ts';
import { fireHostileShot } from '../../src/game/hazards.ts';
import { Run, type RunChoices, USUAL_CHOICES } from '../../src/game/run.ts';
import type { Ship } from '../../src/game/ship.ts';
import { Spawner, spawnHeavy } from '../../src/game/spawning.ts';
import { tick } from '../../src/game/tick.ts';
import { addShape, type ShotKind } from '../../src/game/weapons/shots.ts';
import { FloatBody, type FloatShape } from '../../src/rules/swarm-records.generated.ts';
import { FIRST_HEAVY_ID } from '../../src/rules/traits.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

export const seconds = (count: number) => Math.round(count * TICK_RATE);

type Loadout = Partial<Record<ArmId, number>>;
type Setup = Partial<RunChoices & { seed: number; size: number }>;

/** Open water: no waves, no cards, and no weapons but those given. */
export class Sandbox {
  readonly swarm: CpuSwarm;
  readonly run: Run;
  /** The first ship. */
  readonly ship: Ship;
  private readonly log: (GameEvent & { tick: number })[] = [];

  constructor(loadout: Loadout = {}, { seed = 1, size = BASE_SWARM, ...choices }: Setup = {}) {
    this.swarm = new CpuSwarm(size);
    this.run = new Run(this.swarm, seed, { ...USUAL_CHOICES, ...choices });
    Object.assign(this.run.cheats, { noWaves: true, frozenLevel: true });
    for (const ship of this.run.ships) ship.dealWaitTicks = 0;
    [this.ship] = this.run.ships;
    for (const { build } of this.run.ships) for (const { id } of build.arsenal) build.setWeapon(id, loadout[id] ?? 0);
  }

  /** Siege with its gun silent. */
  static siege(loadout: Loadout = {}, setup: Setup = {}) {
    const game = new Sandbox(loadout, { mode: 'siege', ...setup });
    for (const { gun } of game.run.ships) gun.reload = Number.POSITIVE_INFINITY;
    return game;
  }

  /** Takes every trait away, for tests that are not about them. */
  dropGenes() {
    const { nemesis } = this.run;
    nemesis.generations = [nemesis.current.map(() => ({ traits: [], parents: [] }))];
    return this;
  }

  /** Takes mutations as cards are taken, with no tick between. */
  mutate(...ids: MutationId[]) {
    for (const id of ids) {
      Object.assign(this.ship, { bankedMutations: 1, offer: [{ kind: 'mutation', id, level: 1 }] });
      this.play(1, { pick: 0 });
    }
    return this;
  }

  /** The hit shapes that the last tick gave the swarm. */
  get shapes() {
    return this.run.orders.shapes.items.slice(0, this.run.stats.shapes);
  }

  /** The first ship's projectiles of one kind. */
  shots(kind: ShotKind) {
    return inUse(this.ship.projectiles).filter((shot) => shot.kind === kind);
  }

  /** Fills the field with hostile shots that stand still, clear of the ship. */
  addHostileShots() {
    for (let x = 24; x < FIELD.width; x += 48)
      for (let y = 24; y < FIELD.height; y += 48)
        if (Math.hypot(x - this.ship.x, y - this.ship.y) > 40) fireHostileShot(this.run, x, y, 0, 0);
  }

  /** Plays up to the first shot and then holds fire. Returns the projectiles in flight. */
  fireOnce() {
    const [armed] = this.ship.build.arsenal.filter((weapon) => weapon.level > 0);
    this.playUntil(() => armed.shotsFired > 0);
    armed.reload = Number.POSITIVE_INFINITY;
    return inUse(this.ship.projectiles);
  }

  play(ticks: number, keys: Partial<Command> = {}) {
    const { run } = this;
    const commands = run.ships.map(() => Object.assign(new Command(), keys));
    for (let count = 0; count < ticks; count++) {
      const now = run.tick;
      tick(run, commands);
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

  /** Whether it comes about within that many ticks. */
  sees(done: () => unknown, limit: number, keys: Partial<Command> = {}) {
    for (let ticks = 0; ticks < limit && !done(); ticks++) this.play(1, keys);
    return Boolean(done());
  }

  events(kind: EventKind) {
    return this.log.filter((event) => event.kind === kind);
  }

  /** A harmless heavy that stands still at an offset from the ship. Returns a live view of its record in the swarm. */
  addDummy(offsetX: number, offsetY: number, fields: Partial<FloatBody> = {}, elite = false) {
    const { ship } = this;
    const body = spawnHeavy(this.run, 'tank', 'stream', ship.x + offsetX, ship.y + offsetY, elite);
    if (!body) throw new Error('No room for another heavy.');
    Object.assign(
      body,
      { speed: 0, vx: 0, contactDamage: 0, armour: 0, radius: HEAVY_TYPES.tank.radius, health: DUMMY_HEALTH },
      fields,
    );
    return this.heavy(body.id - FIRST_HEAVY_ID);
  }

  /** Replaces a heavy, in the next tick, with itself at another health. */
  setHealth(slot: number, health: number) {
    Object.assign(this.swarm.reports.newest.readHeavy(slot, this.run.orders.arrivals.add()), { health });
  }

  /** A live view of a heavy's record in the swarm. */
  heavy(slot: number) {
    return new Proxy(new FloatBody(), {
      get: (view, field) => (this.swarm.reports.newest?.readHeavy(slot, view) ?? view)[field],
    });
  }

  /** A hit shape of the first ship's, for one tick. */
  addShape(damage: number, fields: Partial<FloatShape>) {
    Object.assign(addShape(this.run, this.ship, BOMB, damage, 0), fields);
  }

  /** A square of fodder at an offset from the ship. */
  addFodder(bodies: number, offsetX: number, offsetY: number, side: number, name: FodderName = 'grunt', seek = false) {
    const { run } = this;
    const spawner = new Spawner().reset(run, name, seek ? 'seek' : 'stream');
    spawner.place(run, bodies, this.ship.x + offsetX, this.ship.y + offsetY, side, side);
  }
}

export const DUMMY_HEALTH = 1_000_000;

export const isHurt = (dummy: FloatBody) => dummy.health > 0 && dummy.health < DUMMY_HEALTH;

/** The items of a pool that are in use. */
export const inUse = <T>(pool: { items: T[]; count: number }) => pool.items.slice(0, pool.count);
