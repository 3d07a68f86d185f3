// What is painted over the swarm for its states: the mark on each heavy that is in one, and each reaction's flourish.
import { COLOURS } from '../../data/looks.ts';
import { STATE_LOOKS } from '../../data/state-looks.ts';
import { type ReactionId, STATE } from '../../data/states.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Run } from '../../game/run.ts';
import type { FloatBody } from '../../rules/swarm-records.generated.ts';
import type { Picture } from '../picture.ts';
import type { Particles } from './particles.ts';

const { burning, frozen, blighted, charmed, charged } = STATE_LOOKS;
const STEAM = [0.13, 0.16, 0.19] as const;
/** The least time between two flourishes of one reaction, with full flashing and with none. */
const GAP_SECONDS = { least: 0.03, most: 0.2 };
/** A boss's marks are no larger than those of a heavy this size. */
const LARGEST_MARK = 44;

function markHeavy({ sprites, moment, effectOpacity }: Picture, heavy: FloatBody): void {
  const { state, id, radius } = heavy;
  const x = heavy.x - heavy.vx * moment.lag;
  const y = heavy.y - heavy.vy * moment.lag;
  const size = Math.min(radius, LARGEST_MARK);
  if (state === STATE.frozen || state === STATE.charged) {
    const { colour } = state === STATE.frozen ? frozen : charged;
    sprites
      .add('crystal', x, y, radius * 2.3)
      .turn(id)
      .stretch(1.25)
      .glow(colour, 0.8 * effectOpacity);
  } else if (state === STATE.charmed) {
    sprites.add('ring', x, y, radius * 1.8).glow(charmed.colour, 2.2 * effectOpacity);
    sprites
      .add('note', x, y - radius * 2.2 + 4 * Math.sin(moment.seconds * 5 + id), 20)
      .glow(COLOURS.white, effectOpacity);
  } else if (state === STATE.burning) {
    for (let side = -1; side <= 1; side++) {
      const tall = size * (side === 0 ? 1.7 : 1.15);
      const frame = moment.seconds * 12 + id + 3 * side;
      sprites
        .add('flame', x + side * radius * 0.7, y - tall * 0.8, tall, frame)
        .toward(0, -1)
        .glow(COLOURS.violet, 1.6 * effectOpacity);
    }
  } else if (state === STATE.blighted) {
    for (let sore = 0; sore < 3; sore++) {
      const angle = id + 2.1 * sore;
      const throb = 0.62 + 0.1 * Math.sin(moment.seconds * 5 + angle);
      sprites
        .add('blister', x + Math.cos(angle) * radius * 0.7, y + Math.sin(angle) * radius * 0.7, size * throb)
        .turn(angle)
        .glow(blighted.colour, effectOpacity);
    }
  }
}

export function paintHeavyStates(picture: Picture, { senses: { heavies, allies } }: Run): void {
  for (let index = 0; index < heavies.count; index++) markHeavy(picture, heavies.items[index]);
  for (let index = 0; index < allies.count; index++) markHeavy(picture, allies.items[index]);
}

type Flourish = (particles: Particles, x: number, y: number) => void;

const FLOURISHES: Record<ReactionId, Flourish> = {
  shatter(particles: Particles, x: number, y: number): void {
    particles.burst(x, y, 7, 760, 20, COLOURS.ice, 'crystal');
    particles.flash('flare', x, y, 50, 10, 0.2, COLOURS.white);
  },
  conduction(particles: Particles, x: number, y: number): void {
    particles.bolt(x, y, 110, particles.random.between(0, 2 * Math.PI));
  },
  refraction(particles: Particles, x: number, y: number): void {
    for (const colour of [COLOURS.mint, COLOURS.azure, COLOURS.violet]) {
      const ray = particles.flash('beam', x, y, 120, 340, 0.5, colour);
      if (ray) ray.angle = particles.random.between(0, 2 * Math.PI);
    }
  },
  steam(particles: Particles, x: number, y: number): void {
    for (let puff = -1; puff <= 1; puff++) {
      const cloud = particles.flash('glow', x + puff * 22, y, 30, 105, 1, STEAM);
      if (cloud) cloud.vy = particles.random.between(-900, -300);
    }
  },
  detonation(particles: Particles, x: number, y: number): void {
    particles.flash('glow', x, y, 90, 60, 0.25, COLOURS.mint);
    particles.flash('ring', x, y, 14, 76, 0.4, blighted.colour);
    particles.burst(x, y, 5, 520, 15, blighted.colour, 'blister');
  },
  firestorm(particles: Particles, x: number, y: number): void {
    particles.burst(x, y, 5, 820, 52, COLOURS.violet, 'flame');
  },
  ignition(particles: Particles, x: number, y: number): void {
    particles.flash('flare', x, y, 120, 30, 0.35, COLOURS.ice);
    particles.flash('ring', x, y, 20, 150, 0.45, burning.colour);
  },
  thrall(particles: Particles, x: number, y: number): void {
    particles.flash('ring', x, y, 54, 12, 0.45, blighted.colour);
    const note = particles.flash('note', x, y, 12, 26, 0.7, COLOURS.mint);
    if (note) note.vy = -220;
  },
};

/** A reaction happens to hundreds at once, so only a few of them are shown. */
export class Flourishes {
  private seconds = 0;
  private readonly shownAt = new Map<string, number>();

  constructor(private readonly particles: Particles) {}

  advance(seconds: number): void {
    this.seconds += seconds;
  }

  /** It ignores an event that is no reaction. */
  show({ kind, x, y }: GameEvent, flashes: number): void {
    if (!(kind in FLOURISHES)) return;
    const gap = GAP_SECONDS.most + (GAP_SECONDS.least - GAP_SECONDS.most) * flashes;
    if (this.seconds - (this.shownAt.get(kind) ?? -gap) < gap) return;
    this.shownAt.set(kind, this.seconds);
    FLOURISHES[kind as ReactionId](this.particles, x, y);
  }
}
