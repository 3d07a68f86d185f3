// The live swarm behind the menus: a mill of seekers around a lure that follows the pointer, and shoals passing by.
import { COLOURS } from '../data/looks.ts';
import { TITLE } from '../data/platform.ts';
import { SHOALS } from '../data/waves.ts';
import { FIELD, TICK_RATE } from '../data/world.ts';
import { Command } from '../game/command.ts';
import { Run } from '../game/run.ts';
import { launchShoal } from '../game/shoals.ts';
import { Spawner } from '../game/spawning.ts';
import { canTick, tick } from '../game/tick.ts';
import type { Backend } from '../platform/backend/backend.ts';
import type { Input } from '../platform/input/input.ts';
import { FixedStep } from '../platform/loop.ts';
import type { Picture } from '../render/picture.ts';
import type { Flock } from '../render/renderer.ts';
import { beginPicture } from '../render/scene/run-view.ts';
import type { Stage } from './stage.ts';

const PASSERS = [SHOALS.ribbon, SHOALS.weavers, SHOALS.mites];
const ARMS = ['grunt', 'runner', 'goblin'] as const;
/** The lure slows down within this distance of where it is going. */
const ARRIVAL = 90;

export class TitleStage implements Stage {
  flock: Flock | undefined;
  private run: Run | undefined;
  private arms: readonly Spawner[] = [];
  private readonly step = new FixedStep();
  private readonly command = new Command();
  private readonly pointer = { screenX: 0, screenY: 0, x: 0, y: 0, heldMs: 0 };

  constructor(private readonly input: Input) {}

  attach(backend: Backend): void {
    const { swarm, flock } = backend.createSwarm(Math.min(backend.autoSwarm, TITLE.maxSwarm));
    const run = new Run(swarm, 1);
    const { x, y } = TITLE.wander;
    Object.assign(run.cheats, { god: true, noWaves: true });
    Object.assign(run.ships[0], { x, y });
    for (const weapon of run.ships[0].build.arsenal) run.ships[0].build.setWeapon(weapon.id, 0);
    this.arms = ARMS.map((fodder) => new Spawner().reset(run, fodder, 'seek'));
    this.run = run;
    this.flock = flock;
  }

  detach(): void {
    this.run?.swarm.destroy();
    this.flock?.destroy();
  }

  advance(elapsedMs: number, { camera }: Picture): void {
    const { input, pointer } = this;
    input.poll();
    pointer.heldMs -= elapsedMs;
    if (input.pointerX !== pointer.screenX || input.pointerY !== pointer.screenY) {
      pointer.screenX = input.pointerX;
      pointer.screenY = input.pointerY;
      pointer.x = camera.worldX(input.pointerX, input.pointerY);
      pointer.y = camera.worldY(input.pointerX, input.pointerY);
      pointer.heldMs = TITLE.pointerHoldMs;
    }
    this.step.advance(elapsedMs, this.tick);
  }

  paint(picture: Picture): void {
    const { sprites, moment, camera } = picture;
    if (!this.run) return;
    camera.frameField(true);
    beginPicture(picture, this.run, this.step.between);
    sprites.add('glow', moment.playerX, moment.playerY, 120).glow(COLOURS.azure, 0.8);
    sprites
      .add('flare', moment.playerX, moment.playerY, 46)
      .turn(moment.seconds / 2)
      .glow(COLOURS.ice, 1.4);
    picture.effectsEnd = sprites.count;
  }

  /** The mill is born as a spiral that unfurls from the lure, an arm of each kind, thinning towards its tips. */
  private unfurl(run: Run): void {
    const { ticks, fromRadius, toRadius, turn, width } = TITLE.spiral;
    const along = run.tick / ticks;
    const radius = fromRadius + (toRadius - fromRadius) * along;
    const taper = Math.sin(Math.PI * (0.1 + 0.85 * along));
    const bodies = (TITLE.bodies / ARMS.length / ticks) * taper * (Math.PI / 2);
    this.arms.forEach((spawner, arm) => {
      const angle = (2 * Math.PI * arm) / ARMS.length + turn * Math.sqrt(along);
      const x = TITLE.wander.x + radius * Math.cos(angle);
      const y = TITLE.wander.y + radius * Math.sin(angle);
      spawner.place(run, bodies, x, y, width * taper, width * taper);
    });
  }

  private readonly tick = (): boolean => {
    const { run, command, pointer } = this;
    if (!run || !canTick(run)) return false;
    const { x, y, reachX, reachY, rate } = TITLE.wander;
    const goalX = pointer.heldMs > 0 ? pointer.x : x + reachX * Math.sin(run.seconds * rate);
    const goalY = pointer.heldMs > 0 ? pointer.y : y + reachY * Math.sin(run.seconds * rate * 1.7);
    command.moveX = (goalX - run.ships[0].x) / ARRIVAL;
    command.moveY = (goalY - run.ships[0].y) / ARRIVAL;
    if (run.tick % (TITLE.shoalEverySeconds * TICK_RATE) === 0) {
      launchShoal(run, PASSERS[run.random.below(PASSERS.length)], run.random.next() * FIELD.height);
    }
    if (run.tick < TITLE.spiral.ticks) this.unfurl(run);
    tick(run, [command]);
    run.events.clear();
    return true;
  };
}
