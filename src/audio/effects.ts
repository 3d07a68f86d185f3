// Plays the one-shot effects through howler. Everything that reaches into howler's internals is here.
import { Howl, Howler } from 'howler';
import { CUES, type Cue } from '../data/audio.ts';
import { soundUrl } from './sound-files.ts';
import { VoiceGate, voiceGain, voicePan } from './voice-gate.ts';

export interface Effects {
  /** `swell` is how much of the kill swell is sounding, 0 to 1. */
  play(cue: Cue, pan: number, swell: number): void;
}

/** Fields that howler has and its type declarations leave out or call never null. */
const howler = Howler as unknown as { ctx: AudioContext | null; state: string };
type InspectedHowl = Howl & { readonly _webAudio: boolean };

/** Gives howler a new context. Null where the browser has no Web Audio. */
export function openHowlerContext(): AudioContext | null {
  // Howler would suspend the context under the music, and its unlocking replaces any context not at 44.1 kHz.
  Howler.autoSuspend = false;
  Howler.autoUnlock = false;
  // Reading the volume makes howler create a context when it has none.
  howler.ctx = null;
  Howler.volume();
  return howler.ctx;
}

export function closeHowlerContext(): void {
  const context = howler.ctx;
  // Left with a context, `unload` would open another at once.
  howler.ctx = null;
  Howler.unload();
  // A download still under way will look for it, and throw on null.
  howler.ctx = context;
  if (context && context.state !== 'closed') context.close().catch((): void => {});
}

export function createEffects(output: AudioNode): Effects {
  const { context } = output;
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(output);

  const players = new Map<string, { howl: InspectedHowl; gate: VoiceGate }>();
  for (const [cue, tuning] of Object.entries(CUES)) {
    const howl = new Howl({ src: [soundUrl(cue as Cue)], volume: tuning.gain, pool: tuning.voices + 1 });
    players.set(cue, { howl: howl as InspectedHowl, gate: new VoiceGate(tuning, Math.random) });
  }

  return {
    play(cue: Cue, pan: number, swell: number): void {
      const player = players.get(cue);
      // Howler would queue these and let them all out at once later.
      if (context.state !== 'running' || player?.howl.state() !== 'loaded') return;
      const { howl, gate } = player;
      // After a network error howler falls back to an <audio> element, which would bypass the mixer.
      if (!howl._webAudio) return;
      const rate = gate.admit(context.currentTime, howl.duration());
      if (rate === 0) return;

      // Howler goes by its own copy of the state, which misses every resume that it did not ask for.
      howler.state = 'running';
      const voice = howl.play();
      howl.stereo(voicePan(pan), voice);
      if (CUES[cue].yields) howl.volume(voiceGain(CUES[cue], swell), voice);
      howl.rate(rate, voice);
    },
  };
}
