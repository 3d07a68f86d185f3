// Plays the `stream` scene through the real frame loop, to see what frame rate a swarm size holds.
import { openScene, scenePilot } from '../../bench/scenes.ts';
import { SWEEP } from '../../data/scenes.ts';
import { Command } from '../../game/command.ts';
import type { Run } from '../../game/run.ts';
import { canTick, tick } from '../../game/tick.ts';
import type { Backend } from '../../platform/backend/backend.ts';
import { FixedStep } from '../../platform/loop.ts';
import type { Picture } from '../../render/picture.ts';
import type { Flock } from '../../render/renderer.ts';
import { RunView } from '../../render/scene/run-view.ts';
import type { Stage } from '../stage.ts';

export interface Pace {
  readonly framesPerSecond: number;
  readonly ticksPerSecond: number;
}

export class BenchStage implements Stage {
  flock: Flock | undefined;
  /** Resolves once it has played long enough, or with nothing if it is taken off the display first. */
  readonly pace: Promise<Pace | undefined>;
  private finish: (pace?: Pace) => void = () => {};
  private run: Run | undefined;
  private readonly view = new RunView();
  private readonly step = new FixedStep();
  private readonly command = new Command();
  private settlingMs: number = SWEEP.settleMs;
  private readonly counted = { ms: 0, frames: 0, ticks: 0 };

  constructor(private readonly size: number) {
    this.pace = new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  attach(backend: Backend): void {
    const { swarm, flock } = backend.createSwarm(Math.min(this.size, backend.maxSwarm));
    this.flock = flock;
    this.run = openScene(swarm, 'stream');
  }

  detach(): void {
    this.run?.swarm.destroy();
    this.flock?.destroy();
    this.finish();
  }

  advance(elapsedMs: number, picture: Picture): void {
    const { run, counted } = this;
    if (!run) return;
    const firstTick = run.tick;
    this.step.advance(elapsedMs, this.tick);
    this.view.observe(picture, run, elapsedMs / 1000);
    run.events.clear();

    this.settlingMs -= elapsedMs;
    if (this.settlingMs > 0) return;
    counted.ms += elapsedMs;
    counted.frames++;
    counted.ticks += run.tick - firstTick;
    if (counted.ms < SWEEP.playMs) return;
    this.finish({
      framesPerSecond: (1000 * counted.frames) / counted.ms,
      ticksPerSecond: (1000 * counted.ticks) / counted.ms,
    });
  }

  paint(picture: Picture): void {
    picture.camera.frameField(false);
    if (this.run) this.view.paint(picture, this.run, this.step.between);
  }

  private readonly tick = (): boolean => {
    const { run, command } = this;
    if (!run || !canTick(run)) return false;
    scenePilot(run, command);
    tick(run, [command]);
    return true;
  };
}
