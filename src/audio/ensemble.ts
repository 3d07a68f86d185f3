// All that sounds without a break: the music, the swell, the states and the charge. Live play and videos both use it.
import { type Cue, type MusicScene, SWARM_SCENES } from '../data/audio.ts';
import { createCharge } from './charge.ts';
import type { Mixer } from './mixer.ts';
import { createMusic } from './music/music.ts';
import { clamp } from './numbers.ts';
import { createStateLoops } from './state-loops.ts';
import { createSwell, type Swell } from './swell.ts';

/** What is going on, as far as sound cares. All but the scene and the danger are heard only in SWARM_SCENES. */
export class Mood {
  scene: MusicScene = 'title';
  /** 0 to 1. */
  danger = 0;
  /** In bodies a second. */
  killRate = 0;
  /** 0 (silent) to 1. */
  charge = 0;
  /** The share of a full swarm in each of SOUNDING_STATES. */
  stateShares: readonly number[] = [];
}

/** What a run is heard through: the speakers, or a video's sound track. */
export interface Hearer {
  /** Safe to call at any rate. `pan` runs from -1 (left) to 1. */
  play(cue: Cue, pan?: number): void;
  setKillRate(bodiesPerSecond: number): void;
  setCharge(share: number): void;
  setStateShares(shares: readonly number[]): void;
  setScene(scene: MusicScene): void;
  setDanger(danger: number): void;
}

export function settersOf(mood: Mood): Omit<Hearer, 'play'> {
  return {
    setKillRate(bodiesPerSecond: number): void {
      mood.killRate = bodiesPerSecond;
    },
    setCharge(share: number): void {
      mood.charge = clamp(share, 0, 1);
    },
    setStateShares(shares: readonly number[]): void {
      mood.stateShares = shares;
    },
    setScene(scene: MusicScene): void {
      mood.scene = scene;
    },
    setDanger(danger: number): void {
      mood.danger = clamp(danger, 0, 1);
    },
  };
}

export interface Ensemble {
  /** Settles once every recording is looping or has failed to load. */
  readonly loaded: Promise<unknown>;
  readonly swell: Pick<Swell, 'level'>;
  update(time: number, mood: Mood, withMusic: boolean): void;
}

export function createEnsemble(mixer: Mixer, seed: number): Ensemble {
  const swell = createSwell(mixer.effects);
  const states = createStateLoops(mixer.effects);
  const charge = createCharge(mixer.effects);
  const music = createMusic(mixer.music, seed);
  return {
    loaded: Promise.all([swell.loaded, states.loaded]),
    swell,
    update(time: number, mood: Mood, withMusic: boolean): void {
      // The frame loop may stop with its last values standing.
      const fighting = SWARM_SCENES.includes(mood.scene);
      swell.update(time, fighting ? mood.killRate : 0);
      states.update(time, fighting ? mood.stateShares : []);
      charge.update(time, fighting ? mood.charge : 0);
      if (withMusic) music.update(time, mood.scene, mood.danger);
    },
  };
}
