// A dish's particles at rest, for code that works in pixels. src/rules/colony-records.table.ts lays out their words.
import {
  decodeParticle,
  encodeParticle,
  type FloatParticle,
  PARTICLE_WORDS,
} from '../rules/colony-records.generated.ts';

export class ParticleRecords {
  readonly count: number;

  constructor(readonly words: Int32Array<ArrayBuffer>) {
    this.count = words.length / PARTICLE_WORDS;
  }

  static empty(count: number): ParticleRecords {
    return new ParticleRecords(new Int32Array(count * PARTICLE_WORDS));
  }

  decode(slot: number, particle: FloatParticle): FloatParticle {
    return decodeParticle(this.words, slot * PARTICLE_WORDS, particle);
  }

  encode(slot: number, particle: FloatParticle): void {
    encodeParticle(this.words, slot * PARTICLE_WORDS, particle);
  }
}
