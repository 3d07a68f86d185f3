// How a creature gains members: by spawning them, or by swallowing free fodder.
import { GIANT } from '../../data/giants.ts';
import type { FloatPatch } from '../../rules/swarm-records.generated.ts';
import type { Run } from '../run.ts';
import { fodderHealth, Spawner } from '../spawning.ts';

export class Members {
  private readonly spawner = new Spawner();

  constructor(
    private readonly skeleton: number,
    private readonly toughness: number,
  ) {}

  reset(run: Run): void {
    this.spawner.reset(run, GIANT.fodder, 'member', this.skeleton);
  }

  /** In bodies, at the last report. */
  mass({ senses }: Run): number {
    return senses.report.tally.members[this.skeleton];
  }

  /** Of one that is unhurt. */
  health(run: Run): number {
    return fodderHealth(run, GIANT.fodder) * this.toughness;
  }

  /** The caller places the patch, if there is one. */
  spawn(run: Run, bodies: number): FloatPatch | undefined {
    const patch = this.spawner.release(run, bodies);
    if (patch) patch.health = this.health(run);
    return patch;
  }

  /** Opens the mouth for this tick. */
  swallow(run: Run, x: number, y: number, radius: number, appetite: number): void {
    const { mouth } = run.orders;
    mouth.x = x;
    mouth.y = y;
    mouth.radius = radius;
    mouth.appetite = appetite;
    mouth.skeleton = this.skeleton;
    mouth.health = this.health(run);
  }
}
