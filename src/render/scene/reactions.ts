// What each event of the game sets off on the screen.

import { CAPS } from '../../data/caps.ts';
import { COLOURS, type Colour, FEEL } from '../../data/looks.ts';
import { STATE_LOOKS } from '../../data/state-looks.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Picture } from '../picture.ts';
import { DamageNumbers } from './damage-numbers.ts';
import { Particles } from './particles.ts';
import { Flourishes } from './states.ts';

export class Reactions {
  readonly particles = new Particles();
  readonly numbers = new DamageNumbers();
  /** Each from 0 to 1, and fading. */
  shake = 0;
  whiteout = 0;
  /** By ship. */
  readonly hurt: number[] = Array(CAPS.ships).fill(0);
  private readonly flourishes = new Flourishes(this.particles);
  private sinceWhiteout: number = FEEL.flashGapSeconds;
  private readonly sinceHurt: number[] = Array(CAPS.ships).fill(0);

  advance(seconds: number): void {
    this.particles.advance(seconds);
    this.numbers.advance(seconds);
    this.flourishes.advance(seconds);
    this.shake *= FEEL.shakeFade ** seconds;
    for (let ship = 0; ship < CAPS.ships; ship++) {
      this.sinceHurt[ship] += seconds;
      // It holds before it fades, so that a run of wounds is one red edge and not a flicker.
      if (this.sinceHurt[ship] > FEEL.flashGapSeconds) this.hurt[ship] *= FEEL.hurtFade ** seconds;
    }
    this.whiteout *= FEEL.shakeFade ** seconds;
    this.sinceWhiteout += seconds;
  }

  react(event: GameEvent, { palette, damageNumbers, moment }: Picture): void {
    const { kind, x, y, amount, angle, ship } = event;
    const { particles } = this;
    switch (kind) {
      case 'hit':
      case 'crit':
        if (damageNumbers && amount < FEEL.largestNumber) this.numbers.show(x, y, amount, kind === 'crit');
        break;
      case 'sword': {
        const slash = particles.flash('slash', x, y, amount * 0.95, amount * 1.06, 0.26, COLOURS.ice);
        if (slash) slash.angle = angle;
        break;
      }
      case 'bolt':
        particles.bolt(x, y, amount, angle);
        break;
      case 'rail': {
        const bar = particles.flash('beam', x, y, amount, amount, 0.3, COLOURS.ice);
        if (bar) bar.angle = angle;
        particles.bolt(x, y, amount / 2, angle);
        break;
      }
      case 'pop':
        particles.flash('ring', x, y, amount * 0.3, amount, 0.25, COLOURS.azure);
        break;
      case 'chill':
        particles.flash('ring', x, y, amount * 0.3, amount * 1.1, 0.4, STATE_LOOKS.frozen.colour);
        particles.burst(x, y, 6, amount * 4, 18, COLOURS.ice, 'crystal');
        break;
      case 'dive':
        particles.flash('ring', x, y, 60, 2200, 1.2, COLOURS.azure);
        this.explode(x, y, 420, COLOURS.azure);
        break;
      case 'blast':
        particles.flash('glow', x, y, amount * 1.3, amount, 0.22, COLOURS.azure);
        particles.flash('ring', x, y, amount * 0.3, amount * 1.05, 0.32, COLOURS.ice);
        break;
      case 'spores':
        particles.flash('spore', x, y, amount * 0.5, amount * 1.5, 0.6, COLOURS.white);
        break;
      case 'song':
      case 'kindle':
        particles.flash(
          'ring',
          x,
          y,
          amount * 0.3,
          amount * 1.2,
          0.5,
          kind === 'song' ? STATE_LOOKS.charmed.colour : COLOURS.violet,
        );
        break;
      case 'shotStopped':
        particles.burst(x, y, 4, 320, 9, COLOURS.ice, 'crystal');
        break;
      case 'bomb':
        this.explode(x, y, 500, COLOURS.ice);
        break;
      case 'bounce':
        particles.flash('flare', x, y, 70, 20, 0.3, COLOURS.mint);
        break;
      case 'heavyKill':
        particles.flash('glow', x, y, amount * 3.2, amount * 2, 0.3, COLOURS.ember);
        particles.flash('ring', x, y, amount, amount * 2.6, 0.35, COLOURS.ember);
        particles.burst(x, y, amount / 2, amount * 16, 16, COLOURS.gold);
        this.jolt(amount / 260);
        break;
      case 'scratch':
        this.redden(ship, Math.min(0.25 + amount, 0.6));
        break;
      case 'blow':
        particles.flash('ring', x, y, 20, 130, 0.35, palette.hurt);
        particles.burst(x, y, 14, 600, 20, palette.hurt);
        this.redden(ship, 1);
        this.jolt(0.7);
        break;
      case 'gem':
      case 'heal':
      case 'gunPickup':
      case 'cardPick':
      case 'ultimateReady':
        particles.flash('ring', x, y, 20, 120, 0.45, kind === 'heal' ? COLOURS.mint : COLOURS.gem);
        particles.burst(x, y, 10, 380, 13, kind === 'heal' ? COLOURS.mint : COLOURS.gem);
        break;
      case 'chargeBreak':
        particles.burst(x, y, 24, 520, 16, COLOURS.ice);
        break;
      case 'evolve':
        this.explode(x, y, 900, COLOURS.gold);
        break;
      case 'ultimate':
        this.explode(x, y, 420, COLOURS.ice);
        break;
      case 'playerDeath':
        this.explode(x, y, 520, COLOURS.ice);
        break;
      case 'giantForm':
        particles.flash('ring', x, y, 1300, 60, 2.2, COLOURS.ember);
        this.jolt(0.5);
        break;
      case 'giantGulp':
        particles.flash('ring', x, y, amount, 30, 0.9, COLOURS.ember);
        break;
      case 'giantDeath':
      case 'bossDeath':
        this.explode(x, y, 1500, COLOURS.ember);
        break;
      case 'bossRoar':
        particles.flash('ring', x, y, 120, 1100, 1.1, palette.hurt);
        this.jolt(1);
        break;
      case 'bossShot':
        particles.flash('glow', x, y, 190, 120, 0.15, palette.hostile);
        break;
      default:
        this.flourishes.show(event, moment.flashes);
    }
  }

  private redden(ship: number, strength: number): void {
    if (strength < this.hurt[ship]) return;
    this.hurt[ship] = strength;
    this.sinceHurt[ship] = 0;
  }

  private jolt(strength: number): void {
    this.shake = Math.max(this.shake, Math.min(strength, 1));
  }

  private explode(x: number, y: number, reach: number, colour: Colour): void {
    const { particles } = this;
    for (let wave = 0; wave < 3; wave++) {
      const ring = particles.flash('ring', x, y, 30, reach / (1 + wave * 0.6), 0.9, colour);
      if (ring) ring.age = -0.13 * wave;
    }
    particles.flash('flare', x, y, reach / 2, reach / 8, 0.7, COLOURS.white);
    particles.burst(x, y, reach / 12, reach * 2.4, 30, colour);
    this.jolt(reach / 700);
    if (this.sinceWhiteout < FEEL.flashGapSeconds) return;
    this.whiteout = 1;
    this.sinceWhiteout = 0;
  }
}
