// Lists the sprites of a CPU dish, by the same rules that WebGPU runs in its shaders.
import type { CpuField } from '../../colony/cpu/cpu-field.ts';
import type { ParticleRecords } from '../../colony/particle-record.ts';
import { TRAIL } from '../../data/colony-looks.ts';
import { dressArrow, dressAura, dressBody, dressHalo, dressTrail, Wake } from '../../rules/colony-drawing.ts';
import { kindOf } from '../../rules/colony-neighbours.ts';
import { FloatParticle } from '../../rules/colony-records.generated.ts';
import { type Look, Sprite } from '../../rules/drawing.ts';
import { type ColonyFlock, type ColonyLooks, SHAPE } from '../colony-looks.ts';
import type { SpriteBatch } from '../sprite-batch.ts';
import type { CpuFlock } from './webgl-renderer.ts';

export class CpuColonyFlock implements CpuFlock, ColonyFlock {
  private readonly marks: Float32Array[];
  private readonly particle = new FloatParticle();
  private readonly sprite = new Sprite();
  private readonly wake = new Wake();

  constructor(
    private readonly field: CpuField,
    private readonly looks: ColonyLooks,
  ) {
    this.marks = Array.from({ length: TRAIL.marks }, () => new Float32Array(2 * field.count));
  }

  private get records(): ParticleRecords {
    return this.field.records;
  }

  mark(index: number): void {
    const places = this.marks[index];
    for (let slot = 0; slot < this.records.count; slot++) {
      const { x, y } = this.records.decode(slot, this.particle);
      places[2 * slot] = x;
      places[2 * slot + 1] = y;
    }
  }

  dress(batch: SpriteBatch): void {
    const { particle, sprite, records } = this;
    const { all, staging, trails, arrows } = this.looks;
    for (let slot = 0; slot < records.count; slot++) {
      const look = this.load(slot);
      dressAura(sprite, particle, look, all[SHAPE.glow], all[SHAPE.ring], staging);
      this.list(batch);
      for (let link = 0; trails && link < TRAIL.marks; link++) {
        dressTrail(sprite, particle, look, all[SHAPE.line], this.wakeOf(slot, link), link, staging);
        this.list(batch);
      }
    }
    for (let slot = 0; slot < records.count; slot++) {
      dressBody(sprite, particle, this.load(slot), this.wakeOf(slot, 2), staging);
      this.list(batch);
    }
    for (let part = 0; part < 2; part++) {
      for (let slot = 0; arrows && slot < records.count; slot++) {
        dressArrow(sprite, records.decode(slot, particle), all[SHAPE.line + part], part, staging);
        this.list(batch);
      }
      if (staging.watched < 0) continue;
      dressHalo(sprite, records.decode(staging.watched, particle), all[SHAPE.ring], part, staging);
      this.list(batch);
    }
  }

  destroy(): void {}

  private load(slot: number): Look {
    const { species, caste } = this.records.decode(slot, this.particle);
    return this.looks.all[kindOf(species, caste)];
  }

  private list(batch: SpriteBatch): void {
    if (this.sprite.axisX !== 0 || this.sprite.axisY !== 0) batch.push(this.sprite);
  }

  private wakeOf(slot: number, link: number): Wake {
    const { marks, wake } = this;
    const older = (this.looks.staging.newestMark + TRAIL.marks - link) % TRAIL.marks;
    const newer = (older + 1) % TRAIL.marks;
    const at = 2 * slot;
    wake.x = marks[newer][at];
    wake.y = marks[newer][at + 1];
    wake.olderX = marks[older][at];
    wake.olderY = marks[older][at + 1];
    return wake;
  }
}
