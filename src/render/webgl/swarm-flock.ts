// Lists the sprites of a CPU swarm, by the same rules that WebGPU runs in its shaders.

import { CAPS } from '../../data/caps.ts';
import { dressFodder, dressHeavy, Sprite } from '../../rules/drawing.ts';
import { dimHeavy, dressState, showsState } from '../../rules/state-drawing.ts';
import { decodeFodder, FloatBody, FODDER_WORDS } from '../../rules/swarm-records.generated.ts';
import type { CpuSwarm } from '../../swarm/cpu/cpu-swarm.ts';
import { CreatureLooks, FIRST_STATE_LOOK, LOOKS_PER_KIND } from '../creature-looks.ts';
import type { Picture } from '../picture.ts';
import type { SpriteBatch } from '../sprite-batch.ts';
import type { CpuFlock } from './webgl-renderer.ts';

export class CpuSwarmFlock implements CpuFlock {
  private readonly body = new FloatBody();
  private readonly creatures = new CreatureLooks();
  private readonly sprite = new Sprite();

  constructor(private readonly swarm: CpuSwarm) {}

  dress(batch: SpriteBatch, picture: Picture): void {
    const { moment } = picture;
    const { body, sprite } = this;
    const { records, slotsUsed } = this.swarm.fodder;
    const report = this.swarm.reports.newest;
    this.creatures.refresh(picture);
    const looks = this.creatures.all;
    for (let slot = 0; slot < slotsUsed; slot++) {
      decodeFodder(records, slot * FODDER_WORDS, body);
      const look = looks[body.kind * LOOKS_PER_KIND + body.strain];
      dressFodder(sprite, body, look, moment);
      if (showsState(body, look)) dressState(sprite, body, looks[FIRST_STATE_LOOK + body.state], look, moment);
      batch.push(sprite);
    }
    // Backwards, so that the boss, in the first slot, is on top.
    for (let slot = CAPS.heavies - 1; report && slot >= 0; slot--) {
      if (report.readHeavy(slot, body).health === 0) continue;
      dressHeavy(sprite, body, looks[body.kind * LOOKS_PER_KIND], moment);
      dimHeavy(sprite, body, looks[FIRST_STATE_LOOK + body.state]);
      batch.push(sprite);
    }
  }

  destroy(): void {}
}
