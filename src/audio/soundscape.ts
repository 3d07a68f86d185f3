// The game's one door to sound. Per-frame setters only store a number; a timer carries it into the audio graph.
import { type Cue, MIX, type MusicScene, SWARM_SCENES } from '../data/audio.ts';
import { type Charge, createCharge } from './charge.ts';
import { type ContextKeeper, keepRunning } from './context-keeper.ts';
import { closeHowlerContext, createEffects, type Effects, openHowlerContext } from './effects.ts';
import { createMixer, type Mixer, type Volumes } from './mixer.ts';
import { createMusic, type Music } from './music/music.ts';
import { clamp } from './numbers.ts';
import { createStateLoops, type StateLoops } from './state-loops.ts';
import { createSwell, type Swell } from './swell.ts';

export interface Soundscape {
  /** Safe to call at any rate. `pan` runs from -1 (left) to 1. */
  play(cue: Cue, pan?: number): void;
  /** Heard only in the 'lane', 'siege' and 'boss' scenes. */
  setKillRate(bodiesPerSecond: number): void;
  /** 0 (silent) to 1. Heard only in the 'lane', 'siege' and 'boss' scenes. */
  setCharge(share: number): void;
  /** The share of a full swarm in each of SOUNDING_STATES. Heard only in the same scenes. */
  setStateShares(shares: readonly number[]): void;
  setScene(scene: MusicScene): void;
  /** 0 to 1. */
  setDanger(danger: number): void;
  /** Each 0 to 1. */
  setVolumes(volumes: Volumes): void;
  /** True while the browser withholds sound until a click, tap or key press. */
  readonly blocked: boolean;
  dispose(): void;
}

/** Everything that lives and dies with one AudioContext. */
interface Rig {
  readonly context: AudioContext;
  readonly keeper: ContextKeeper;
  readonly mixer: Mixer;
  readonly effects: Effects;
  readonly swell: Swell;
  readonly states: StateLoops;
  readonly charge: Charge;
  readonly music: Music;
}

/** Howler is a singleton, so dispose of one soundscape before creating another. */
export function createSoundscape(): Soundscape {
  const volumes = { music: 1, effects: 1, muted: false };
  const fight = { killRate: 0, charge: 0, danger: 0, stateShares: [] as readonly number[] };
  let scene: MusicScene = 'title';
  let rig: Rig | null = null;
  let timer: ReturnType<typeof setInterval> | undefined;

  function tick(): void {
    if (!rig) return;
    const now = rig.context.currentTime;
    // The frame loop may stop with its last values standing.
    const fighting = SWARM_SCENES.includes(scene);
    rig.mixer.setVolumes(volumes);
    rig.swell.update(now, fighting ? fight.killRate : 0);
    rig.states.update(now, fighting ? fight.stateShares : []);
    rig.charge.update(now, fighting ? fight.charge : 0);
    if (!volumes.muted && volumes.music > 0) rig.music.update(now, scene, fight.danger);
  }

  function tickWhileRunning(): void {
    clearInterval(timer);
    if (rig?.context.state !== 'running') return;
    timer = setInterval(tick, MIX.tick * 1000);
    tick();
  }

  function open(): void {
    const context = openHowlerContext();
    if (!context) return;
    // Silent until the first tick, by when the caller has set the player's volumes.
    const mixer = createMixer(context, { ...volumes, muted: true });
    rig = {
      context,
      keeper: keepRunning(context, reopen),
      mixer,
      effects: createEffects(mixer.effects),
      swell: createSwell(mixer.effects),
      states: createStateLoops(mixer.effects),
      charge: createCharge(mixer.effects),
      music: createMusic(mixer.music, Date.now() | 0),
    };
    context.addEventListener('statechange', tickWhileRunning);
    timer = setTimeout(tickWhileRunning);
  }

  function close(): void {
    if (!rig) return;
    clearInterval(timer);
    rig.keeper.dispose();
    rig.context.removeEventListener('statechange', tickWhileRunning);
    rig = null;
    closeHowlerContext();
  }

  function reopen(): void {
    close();
    open();
  }

  open();
  return {
    play(cue: Cue, pan: number = 0): void {
      if (rig && !volumes.muted && volumes.effects > 0) rig.effects.play(cue, pan, rig.swell.level);
    },
    setKillRate(bodiesPerSecond: number): void {
      fight.killRate = bodiesPerSecond;
    },
    setStateShares(shares: readonly number[]): void {
      fight.stateShares = shares;
    },
    setCharge(share: number): void {
      fight.charge = clamp(share, 0, 1);
    },
    setScene(next: MusicScene): void {
      scene = next;
    },
    setDanger(danger: number): void {
      fight.danger = clamp(danger, 0, 1);
    },
    setVolumes(next: Volumes): void {
      volumes.music = clamp(next.music, 0, 1);
      volumes.effects = clamp(next.effects, 0, 1);
      volumes.muted = next.muted;
    },
    get blocked(): boolean {
      return rig?.keeper.blocked ?? false;
    },
    dispose: close,
  };
}
