// What a player can set, and where each setting starts.
import { type Bindings, DEFAULT_BINDINGS } from './controls.ts';
import { BASE_SWARM, SWARM_SIZES } from './world.ts';

export interface Settings {
  swarm: 'auto' | number;
  backend: 'auto' | 'webgpu' | 'webgl';
  quality: 'auto' | 'low' | 'high';
  /** The most backing pixels across one CSS pixel. */
  pixelRatioCap: number;
  /** Volumes, from 0 to 1. */
  music: number;
  effects: number;
  muted: boolean;
  /** Comfort sliders, from 0 to 1. */
  shake: number;
  flashes: number;
  effectOpacity: number;
  bloom: number;
  damageNumbers: boolean;
  scanlines: boolean;
  colourBlind: boolean;
  /** The timing overlay. */
  overlay: boolean;
  bindings: Bindings;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  swarm: 'auto',
  backend: 'auto',
  quality: 'auto',
  pixelRatioCap: 1.5,
  music: 0.85,
  effects: 0.85,
  muted: false,
  shake: 1,
  flashes: 1,
  effectOpacity: 1,
  bloom: 1,
  damageNumbers: true,
  scanlines: false,
  colourBlind: false,
  overlay: false,
  bindings: DEFAULT_BINDINGS,
};

/** The defaults that differ under `prefers-reduced-motion`. */
export const REDUCED_MOTION_SETTINGS = { shake: 0, flashes: 0.2 } as const;

export const SWARM_RANGE = { min: BASE_SWARM, max: SWARM_SIZES[SWARM_SIZES.length - 1] } as const;
export const PIXEL_RATIO_RANGE = { min: 0.25, max: 4 } as const;
