// A video's sound: the game's own cues, loops and music, mixed offline by the video's clock and at full volume.
import { CUES, type Cue } from '../data/audio.ts';
import { VIDEO } from '../data/clips.ts';
import { createEnsemble, type Hearer, Mood, settersOf } from './ensemble.ts';
import { createMixer } from './mixer.ts';
import { gainInto, pannerInto } from './nodes.ts';
import { seededRandom } from './numbers.ts';
import { decodeSound } from './sound-files.ts';
import { VoiceGate, voiceGain, voicePan } from './voice-gate.ts';

export interface SoundTrack extends Hearer {
  /** Ends a frame. What is played next sounds that much later. */
  advance(seconds: number): void;
  render(): Promise<AudioBuffer>;
}

/** Cuts off the start, brings the rest up to a video's level, and fades it in and out. */
function master(mixed: AudioBuffer, skipped: number): AudioBuffer {
  const { sampleRate, numberOfChannels } = mixed;
  const length = mixed.length - skipped;
  const channels = Array.from({ length: numberOfChannels }, (_, index) => mixed.getChannelData(index).slice(skipped));
  let peak = 0;
  for (const samples of channels) for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  const gain = Math.min(VIDEO.peak / peak, VIDEO.mostGain);
  const fade = VIDEO.fadeSeconds * sampleRate;
  const mastered = new AudioBuffer({ length, sampleRate, numberOfChannels });
  for (const [channel, samples] of channels.entries()) {
    for (let at = 0; at < length; at++) samples[at] *= gain * Math.min(at / fade, (length - 1 - at) / fade, 1);
    mastered.copyToChannel(samples, channel);
  }
  return mastered;
}

/** It hears `warmUp` seconds that are then cut off, and `seconds` that are kept. */
export async function openSoundTrack(warmUp: number, seconds: number, seed: number): Promise<SoundTrack> {
  const { sampleRate, numberOfChannels } = VIDEO.audio;
  const skipped = Math.round(warmUp * sampleRate);
  const context = new OfflineAudioContext(numberOfChannels, skipped + Math.round(seconds * sampleRate), sampleRate);
  const mixer = createMixer(context, { music: 1, effects: 1, muted: false });
  const ensemble = createEnsemble(mixer, seed);
  const random = seededRandom(seed);
  const load = async (cue: Cue): Promise<[Cue, { buffer: AudioBuffer; gate: VoiceGate }]> => [
    cue,
    { buffer: await decodeSound(context, cue), gate: new VoiceGate(CUES[cue], random) },
  ];
  const players = new Map(await Promise.all((Object.keys(CUES) as Cue[]).map(load)));
  await ensemble.loaded;
  const mood = new Mood();
  let time = 0;
  return {
    ...settersOf(mood),
    play(cue: Cue, pan = 0): void {
      const player = players.get(cue);
      const playbackRate = player?.gate.admit(time, player.buffer.duration);
      if (!player || !playbackRate) return;
      const source = new AudioBufferSourceNode(context, { buffer: player.buffer, playbackRate });
      source.connect(pannerInto(gainInto(mixer.effects, voiceGain(CUES[cue], ensemble.swell.level)), voicePan(pan)));
      source.start(time);
    },
    advance(elapsed: number): void {
      ensemble.update(time, mood, true);
      time += elapsed;
    },
    render: async () => master(await context.startRendering(), skipped),
  };
}
