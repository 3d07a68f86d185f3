// Turns the composer's notes into short-lived oscillators and noise bursts.
import { MUSIC, type Part } from '../../data/music.ts';
import { filterInto, gainInto, oscillatorInto, pannerInto } from '../nodes.ts';
import { mix, type Random, semitoneRatio } from '../numbers.ts';
import type { Note } from './composer.ts';
import type { Studio } from './studio.ts';

export type PlayNote = (note: Note, time: number, stepSeconds: number, grit: number) => void;

interface Stroke {
  readonly time: number;
  readonly hertz: number;
  readonly level: number;
  readonly seconds: number;
  readonly stepSeconds: number;
  readonly grit: number;
}

interface Envelope {
  readonly input: GainNode;
  /** Plays the sources for as long as the envelope lasts, then takes it out of the graph. */
  sound(...sources: AudioScheduledSourceNode[]): void;
}

/** After this many time constants a decay is 60 dB down. */
const DECAYS_TO_SILENCE = 7;

function envelope(
  output: AudioNode,
  time: number,
  level: number,
  attack: number,
  hold: number,
  decay: number,
): Envelope {
  const input = gainInto(output, 0);
  input.gain.setValueAtTime(0, time);
  input.gain.linearRampToValueAtTime(level, time + attack);
  input.gain.setTargetAtTime(0, time + attack + hold, decay);
  return {
    input,
    sound(...sources: AudioScheduledSourceNode[]): void {
      for (const source of sources) {
        source.start(time);
        source.stop(time + attack + hold + decay * DECAYS_TO_SILENCE);
      }
      sources[0].onended = (): void => input.disconnect();
    },
  };
}

function sweep(param: AudioParam, time: number, from: number, to: number, timeConstant: number): void {
  param.setValueAtTime(from, time);
  param.setTargetAtTime(to, time, timeConstant);
}

/** Sweeping once a block, and not once a sample, spares recomputing the filter. Firefox always does so. */
function closingFilter(
  output: AudioNode,
  time: number,
  from: number,
  to: number,
  timeConstant: number,
): BiquadFilterNode {
  const filter = filterInto(output, 'lowpass', from, 4);
  filter.frequency.automationRate = 'k-rate';
  sweep(filter.frequency, time, from, to, timeConstant);
  return filter;
}

export function createInstruments(studio: Studio, random: Random): PlayNote {
  const { context } = studio.dry;
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, (): number => random() * 2 - 1));
  const sides = [pannerInto(studio.spacious, -0.55), pannerInto(studio.spacious, 0.55)];
  const snareTone = filterInto(studio.spacious, 'bandpass', 1500, 0.8);
  const tickTone = filterInto(pannerInto(studio.dry, 0.25), 'bandpass', 5200, 1.6);
  let arpSide = 0;

  function burst(output: AudioNode, time: number, level: number, decay: number): void {
    const { input, sound } = envelope(output, time, level, 0.002, 0, decay);
    const source = new AudioBufferSourceNode(context, {
      buffer: hiss,
      loop: true,
      playbackRate: mix(0.85, 1, random()),
    });
    source.connect(input);
    sound(source);
  }

  function thump(time: number, level: number, fromHz: number, toHz: number, decay: number): void {
    const { input, sound } = envelope(studio.dry, time, level, 0.002, 0.015, decay);
    const skin = oscillatorInto(input, 'triangle', fromHz);
    sweep(skin.frequency, time, fromHz, toHz, 0.018);
    sound(skin);
  }

  function chime(output: AudioNode, time: number, hertz: number, level: number): void {
    const body = envelope(output, time, level, 0.006, 0, 0.3);
    body.sound(oscillatorInto(body.input, 'sine', hertz));
    const strike = envelope(output, time, level * 0.3, 0.003, 0, 0.09);
    strike.sound(oscillatorInto(strike.input, 'sine', hertz * 3));
  }

  const instruments: Record<Part, (stroke: Stroke) => void> = {
    kick({ time, level }: Stroke): void {
      thump(time, level, 260, 48, 0.07);
      // The knock is all that a phone speaker gives of it.
      burst(snareTone, time, level * 0.35, 0.006);
    },
    snare({ time, level }: Stroke): void {
      thump(time, level * 0.5, 330, 165, 0.035);
      burst(snareTone, time, level * 1.6, 0.055);
    },
    tick({ time, level }: Stroke): void {
      burst(tickTone, time, level * 2, 0.018);
    },
    bass({ time, hertz, level, seconds, grit }: Stroke): void {
      const { input, sound } = envelope(studio.gritty, time, level, 0.005, seconds * 0.6, 0.025);
      const filter = closingFilter(input, time, mix(1000, 2000, grit), mix(280, 420, grit), 0.07);
      sound(oscillatorInto(filter, 'sawtooth', hertz), oscillatorInto(gainInto(filter, 0.5), 'square', hertz * 2, 7));
    },
    arp({ time, hertz, level, seconds, grit }: Stroke): void {
      arpSide = 1 - arpSide;
      const { input, sound } = envelope(sides[arpSide], time, level, 0.004, 0, seconds * 0.35);
      sound(oscillatorInto(closingFilter(input, time, hertz * mix(3, 6, grit), hertz * 1.3, 0.07), 'square', hertz));
    },
    lead({ time, hertz, level, seconds, grit }: Stroke): void {
      const { input, sound } = envelope(studio.spacious, time, level, 0.025, seconds * 0.75, 0.07);
      const filter = closingFilter(input, time, mix(2000, 3200, grit), 1200, 0.3);
      const high = oscillatorInto(filter, 'sawtooth', hertz, 6);
      // A scoop up to the note makes it sing.
      sweep(high.detune, time, -70, 6, 0.03);
      sound(high, oscillatorInto(gainInto(filter, 0.6), 'sawtooth', hertz, -6));
    },
    bell({ time, hertz, level, seconds, stepSeconds }: Stroke): void {
      chime(studio.spacious, time, hertz, level);
      // Echoes are played as notes, since a delay line would bend their pitch whenever the tempo moved.
      if (seconds > 3 * stepSeconds) chime(sides[0], time + 3 * stepSeconds, hertz, level * 0.45);
      if (seconds > 5 * stepSeconds) chime(sides[1], time + 6 * stepSeconds, hertz, level * 0.25);
    },
  };

  return (note: Note, time: number, stepSeconds: number, grit: number): void => {
    instruments[note.part]({
      time,
      hertz: MUSIC.rootHz * semitoneRatio(note.pitch),
      level: MUSIC.levels[note.part] * note.strength * mix(0.88, 1, random()),
      seconds: note.steps * stepSeconds,
      stepSeconds,
      grit,
    });
  };
}
