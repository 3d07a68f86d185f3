// The game's one door to sound. Per-frame setters only store a number; a timer carries it into the audio graph.
import { type Cue, MIX } from '../data/audio.ts';
import { type ContextKeeper, keepRunning } from './context-keeper.ts';
import { closeHowlerContext, createEffects, type Effects, openHowlerContext } from './effects.ts';
import { createEnsemble, type Ensemble, type Hearer, Mood, settersOf } from './ensemble.ts';
import { createMixer, type Mixer, type Volumes } from './mixer.ts';
import { clamp } from './numbers.ts';

export interface Soundscape extends Hearer {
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
  readonly ensemble: Ensemble;
}

/** Howler is a singleton, so dispose of one soundscape before creating another. */
export function createSoundscape(): Soundscape {
  const volumes = { music: 1, effects: 1, muted: false };
  const mood = new Mood();
  let rig: Rig | null = null;
  let timer: ReturnType<typeof setInterval> | undefined;

  function tick(): void {
    if (!rig) return;
    rig.mixer.setVolumes(volumes);
    rig.ensemble.update(rig.context.currentTime, mood, !volumes.muted && volumes.music > 0);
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
      ensemble: createEnsemble(mixer, Date.now() | 0),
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
    ...settersOf(mood),
    play(cue: Cue, pan: number = 0): void {
      if (rig && !volumes.muted && volumes.effects > 0) rig.effects.play(cue, pan, rig.ensemble.swell.level);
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
