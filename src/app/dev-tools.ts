// Cheats for the dev menu, its keys, and scripts. Any use marks the run, which then sets no records.

import { type FusionId, isFusion } from '../data/fusions.ts';
import { GIANT, type GiantId } from '../data/giants.ts';
import type { ModeId } from '../data/modes.ts';
import type { MutationId } from '../data/mutations.ts';
import { PASSIVE_IDS } from '../data/passives.ts';
import type { ShowcaseName } from '../data/showcases.ts';
import { EVOLVED_LEVEL, type WeaponId } from '../data/weapons.ts';
import { TICK_RATE, TICK_SECONDS } from '../data/world.ts';
import { summonBoss } from '../game/boss.ts';
import { BOTS, type BotName } from '../game/bots/bots.ts';
import { drive } from '../game/drive.ts';
import { summonGiant } from '../game/giants/giant.ts';
import { keepAlive } from '../game/refill.ts';
import type { Run } from '../game/run.ts';
import { hashRun } from '../game/snapshot.ts';
import type { App } from './app.ts';

export class DevTools {
  constructor(readonly app: App) {}

  toggleGod(): void {
    this.cheat(({ cheats }) => {
      cheats.god = !cheats.god;
    });
  }

  toggleFrozenLevel(): void {
    this.cheat(({ cheats }) => {
      cheats.frozenLevel = !cheats.frozenLevel;
    });
  }

  levelUp(): void {
    this.cheat(({ ships: [ship] }) => {
      ship.bankedPicks++;
      ship.dealWaitTicks = 0;
    });
  }

  /** Takes a level from whatever has the most. */
  levelDown(): void {
    this.cheat(({ ships: [ship] }) => {
      const { build } = ship;
      const weapon = build.arsenal.reduce((best, other) => (other.level > best.level ? other : best));
      const passive = PASSIVE_IDS.reduce((best, other) =>
        build.passives[other] > build.passives[best] ? other : best,
      );
      if (build.passives[passive] >= Math.max(weapon.level, 1)) build.setPassive(passive, build.passives[passive] - 1);
      else build.setWeapon(weapon.id, isFusion(weapon.id) ? 0 : Math.max(weapon.level - 1, 0));
      ship.health = Math.min(ship.health, build.maxHealth);
    });
  }

  setWeapon(id: WeaponId, level: number): void {
    this.cheat(({ ships: [{ build }] }) => build.setWeapon(id, Math.min(Math.max(level, 0), EVOLVED_LEVEL)));
  }

  fuse(id: FusionId): void {
    this.cheat(({ ships: [{ build }] }) => build.fuse(id));
  }

  toggleMutation(id: MutationId): void {
    this.cheat(({ ships: [{ build }] }) => build.setMutation(id, !build.holds(id)));
  }

  /** Keeps that many fodder alive; 0 leaves it to the waves. */
  setSpawnCount(enemies: number): void {
    this.cheat((run) => keepAlive(run, enemies));
  }

  jumpTo(seconds: number): void {
    this.cheat((run) => {
      run.clock = Math.round(seconds * TICK_RATE);
    });
  }

  summonBoss(): void {
    this.cheat(summonBoss);
  }

  summonGiant(id: GiantId, bodies?: number): void {
    this.cheat((run) => summonGiant(run, id, bodies && Math.min(bodies, GIANT.mostBodies)));
  }

  /** Stops the frame loop from ticking, so that a script sees exactly the tick that it asked for. */
  hold(held: boolean): void {
    if (this.app.play) this.app.play.held = held;
    this.app.display.setMoving(!held && this.app.screen === 'playing');
  }

  /** Lets a bot play some seconds as fast as the swarm can, with effects kept up to date. */
  async fastForward(seconds: number, bot: BotName = 'skilled'): Promise<void> {
    const { play, run, display } = this.app;
    if (!play || !run) return;
    const wasHeld = play.held;
    run.cheats.used = true;
    this.hold(true);
    await drive(run, Math.round(seconds * TICK_RATE), (_, command, ship) => {
      play.view.observe(display.picture, run, TICK_SECONDS);
      BOTS[bot](run, command, ship);
    });
    play.journal.take();
    this.app.session?.follow();
    this.hold(wasHeld);
  }

  /** Starts the run again, stages a showcase in it, and holds it there. It is meant for Lane. */
  async showcase(name: ShowcaseName): Promise<void> {
    const { playShowcase } = await import('../bench/showcases.ts');
    await this.app.runs.restart();
    this.hold(true);
    if (this.app.run) await playShowcase(this.app.run, name, (seconds) => this.fastForward(seconds, 'idle'));
    this.app.notices.dismiss('dropped');
  }

  /** Plays a mode's golden run on this device's back end, out of sight. */
  async goldenHash(mode: ModeId | 'colony'): Promise<string | undefined> {
    const { backend } = this.app.display;
    if (!backend) return undefined;
    if (mode === 'colony') {
      const { open } = await (await import('./colony/open-engine.ts')).openEngine(backend);
      return (await import('../bench/colony-scene.ts')).goldenMatchHash(open);
    }
    return (await import('../bench/golden.ts')).goldenRunHash((size) => backend.createSwarm(size).swarm, mode);
  }

  /** Of the exact state of the replay, run or match that is open. */
  async hash(): Promise<string | number | undefined> {
    const { replay, run = replay?.playback?.run, colony } = this.app;
    const match = colony?.session?.match;
    if (!match) return run && hashRun(run);
    const { hashMatch } = await import('../colony/match-snapshot.ts');
    return hashMatch(await match.snapshot());
  }

  private cheat(change: (run: Run) => unknown): void {
    const { run } = this.app;
    if (!run) return;
    run.cheats.used = true;
    change(run);
    this.app.play?.journal.take();
    this.app.display.redraw();
  }
}
