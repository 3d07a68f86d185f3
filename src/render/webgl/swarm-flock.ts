// Lists the sprites of a CPU swarm, by the same rules that WebGPU runs in its shaders.
import { dressFodder, dressHeavy, Sprite } from '../../rules/drawing.ts';
import { Body } from '../../rules/records.ts';
import type { CpuSwarm } from '../../swarm/cpu/cpu-swarm.ts';
import { CreatureLooks, LOOKS_PER_KIND } from '../creature-looks.ts';
import type { Picture } from '../picture.ts';
import type { SpriteBatch } from '../sprite-batch.ts';
import type { CpuFlock } from './webgl-renderer.ts';

export class CpuSwarmFlock implements CpuFlock {
  private readonly body = new Body();
  private readonly creatures = new CreatureLooks();
  private readonly sprite = new Sprite();

  constructor(private readonly swarm: CpuSwarm) {}

  dress(batch: SpriteBatch, picture: Picture): void {
    const { moment } = picture;
    const { body, sprite } = this;
    const { records, slotsUsed } = this.swarm.fodder;
    const { bodies } = this.swarm.heavies;
    this.creatures.refresh(picture);
    const looks = this.creatures.all;
    for (let slot = 0; slot < slotsUsed; slot++) {
      records.unpack(slot, body);
      dressFodder(sprite, body, looks[body.kind * LOOKS_PER_KIND + body.strain], moment);
      batch.push(sprite);
    }
    // Backwards, so that the boss, in the first slot, is on top.
    for (let slot = bodies.length - 1; slot >= 0; slot--) {
      if (bodies[slot].health === 0) continue;
      dressHeavy(sprite, bodies[slot], looks[bodies[slot].kind * LOOKS_PER_KIND], moment);
      batch.push(sprite);
    }
  }

  destroy(): void {}
}
