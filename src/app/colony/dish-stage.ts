// Puts one dish at a time on the canvas: ticks it, marks its trails and paints it, on whichever back end there is.

import { signal } from '@preact/signals';
import type { Dish } from '../../colony/dish.ts';
import type { Inspection } from '../../colony/inspector.ts';
import { ARENA_LOOKS, PARTICLE_LOOK, TRAIL } from '../../data/colony-looks.ts';
import { VIEWPORT } from '../../data/colony-screens.ts';
import { SEA_LOOKS } from '../../data/sea-looks.ts';
import { TICK_SECONDS } from '../../data/world.ts';
import type { Backend } from '../../platform/backend/backend.ts';
import { FixedStep } from '../../platform/loop.ts';
import { type ColonyFlock, ColonyLooks } from '../../render/colony-looks.ts';
import type { Picture } from '../../render/picture.ts';
import { paintArena, paintSprings } from '../../render/scene/colony-arena.ts';
import type { Host } from '../host.ts';
import type { Stage } from '../stage.ts';
import type { Engine } from './engine.ts';
import { openEngine } from './open-engine.ts';
import { labSection } from './progress.ts';
import { Viewport } from './viewport.ts';

/** What is going on in the dish. It outlives the dish, which is built again whenever the back end changes. */
export interface Activity {
  /** A match or a puzzle is shown whole, and without the Lab's arrows. */
  readonly isMatch: boolean;
  /** `life` is aborted when the dish is destroyed. A promise gives nothing if that comes first. */
  open(engine: Engine, life: AbortSignal): Dish | Promise<Dish | undefined>;
  /** Called each frame. Returns how many times real speed the dish should run at, which may be none. */
  pace(elapsedMs: number): number;
  afterStep?(): void;
  /** Called a few times a second, to sample what the interface shows. */
  publish?(): void;
  paintOver?(picture: Picture): void;
}

export class DishStage implements Stage {
  readonly viewport: Viewport;
  /** The dish changes in every tick, and the interface follows these samples of it. The first is by species. */
  readonly population = signal<readonly number[]>([]);
  readonly inspection = signal<Inspection | undefined>();
  flock: ColonyFlock | undefined;
  engine: Engine | undefined;
  dish: Dish | undefined;
  private activity: Activity | undefined;
  private looks = new ColonyLooks(0);
  private readonly step = new FixedStep();
  private speed = 0;
  private building: AbortController | undefined;

  constructor(private readonly host: Host) {
    this.viewport = new Viewport(host.display.picture.camera);
    host.display.beat.subscribe(() => this.publish());
  }

  async attach(backend: Backend): Promise<void> {
    try {
      this.engine = await openEngine(backend);
    } catch (error) {
      // A rejection would also stop the display from recovering, when the cause is a device that has just been lost.
      this.host.notices.post('graphics', `Colony could not start: ${(error as Error).message}`);
    }
    this.build();
  }

  detach(): void {
    this.engine = undefined;
    this.build();
  }

  /** Starts the activity in a new dish. */
  present(activity: Activity): void {
    this.activity = activity;
    this.build();
    this.host.display.redraw();
  }

  isPresenting(activity: Activity): boolean {
    return this.activity === activity;
  }

  /** Inspects the particle nearest to a point of the dish, or with `anyNear` false only one under the finger. */
  async inspectAt(x: number, y: number, anyNear: boolean): Promise<void> {
    const radius = anyNear ? Infinity : VIEWPORT.pickRadius / this.viewport.camera.scale;
    // Reading fails only if the dish has gone meanwhile, and then there is nothing to inspect.
    await this.dish?.watchNear(x, y, radius).catch(() => {});
    this.publish();
  }

  stopInspecting(): void {
    this.dish?.watch(-1);
    this.publish();
  }

  advance(elapsedMs: number): void {
    this.host.input.poll();
    this.speed = this.activity?.pace(elapsedMs) ?? 0;
    if (this.speed > 0) this.step.advance(elapsedMs, this.tick);
  }

  paint(picture: Picture): void {
    const { dish, looks, host } = this;
    const { sprites, moment, camera } = picture;
    sprites.clear();
    if (dish) {
      const { staging } = looks;
      const { trails, arrows } = host.store.read(labSection);
      this.viewport.aim();
      staging.lag = dish.tick === 0 ? 0 : 1 - this.step.between;
      staging.pixel = 1 / (camera.scale * Math.min(devicePixelRatio * host.display.quality.resolution, 1));
      staging.flashes = moment.flashes;
      staging.aura = picture.lavish ? 1 : 0;
      staging.exposure = picture.bloom > 0 ? 1 : PARTICLE_LOOK.plainExposure;
      staging.phase = (dish.tick % TRAIL.gapTicks) / TRAIL.gapTicks;
      staging.watched = dish.watched;
      looks.setPalette(host.settings.colourBlind);
      looks.setLayers(trails, arrows && !this.activity?.isMatch);
      moment.seconds = (dish.tick - staging.lag) * TICK_SECONDS;
      paintArena(picture, dish.field.habitat, ARENA_LOOKS[dish.setup.arena]);
      paintSprings(picture, dish.field.habitat);
    }
    picture.sea = SEA_LOOKS.open;
    picture.sceneryEnd = picture.effectsEnd = sprites.count;
    if (dish) this.activity?.paintOver?.(picture);
  }

  private publish(): void {
    const { dish } = this;
    if (!dish) return;
    this.population.value = Array.from(dish.census.population);
    this.inspection.value = dish.inspect();
    this.activity?.publish?.();
  }

  private build(): void {
    const { engine, activity } = this;
    this.building?.abort();
    this.flock?.destroy();
    this.dish?.destroy();
    this.flock = this.dish = undefined;
    if (!engine || !activity) return;
    this.building = new AbortController();
    const { signal: life } = this.building;
    const opened = activity.open(engine, life);
    const show = (dish: Dish | undefined): void =>
      life.aborted ? dish?.destroy() : dish && this.show(dish, engine, activity);
    if (opened instanceof Promise) opened.then(show).catch((error) => this.host.display.onFault(error));
    else show(opened);
  }

  private show(dish: Dish, engine: Engine, activity: Activity): void {
    const { field, colonies } = dish;
    this.dish = dish;
    this.looks = new ColonyLooks(colonies.length);
    Object.assign(this.looks.staging, { count: field.count, reach: field.habitat.reach });
    this.flock = engine.flockOf(field, this.looks);
    for (let mark = 0; mark < TRAIL.marks; mark++) this.flock.mark(mark);
    this.viewport.reset(field.habitat.width, field.habitat.height, !activity.isMatch);
    this.publish();
    this.host.display.redraw();
  }

  /** One tick of real time, which is several of a dish that is sped up. */
  private readonly tick = (): boolean => {
    const { dish, flock, activity } = this;
    const { staging } = this.looks;
    let taken = 0;
    while (dish && taken < this.speed && dish.step()) {
      taken++;
      activity?.afterStep?.();
      if (dish.tick % TRAIL.gapTicks !== 0) continue;
      staging.newestMark = (staging.newestMark + 1) % TRAIL.marks;
      flock?.mark(staging.newestMark);
    }
    return taken > 0;
  };
}
