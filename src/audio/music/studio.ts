// The music's own effects: wave-shaper grit, a cavernous reverb and the filter that muffles a pause.
import { MUSIC } from '../../data/music.ts';
import { filterInto, gainInto, glide } from '../nodes.ts';
import { mix, type Random } from '../numbers.ts';

export interface Studio {
  readonly dry: AudioNode;
  /** Dry plus reverb. */
  readonly spacious: AudioNode;
  readonly gritty: AudioNode;
  update(time: number, grit: number, muffled: boolean): void;
}

const CURVE_POINTS = 1025;
/** The shaper's input runs from -1 to 1, so the curve holds the whole drive range and the gain before it stays low. */
const CURVE_STEEPNESS = 10;

/** Slightly lopsided, for the even harmonics that let a phone speaker suggest the bass. */
function gritCurve(): Float32Array<ArrayBuffer> {
  const bias = 0.2;
  return Float32Array.from({ length: CURVE_POINTS }, (_: unknown, index: number): number => {
    const input = (2 * index) / (CURVE_POINTS - 1) - 1;
    return Math.tanh(input * CURVE_STEEPNESS + bias) - Math.tanh(bias);
  });
}

/** Decaying noise that loses its highs as it goes, as sound does under water. */
function cavernResponse(context: BaseAudioContext, random: Random): AudioBuffer {
  const length = Math.floor(MUSIC.reverb.seconds * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (let channel = 0; channel < 2; channel++) {
    const samples = buffer.getChannelData(channel);
    let smoothed = 0;
    for (let index = 0; index < length; index++) {
      const age = index / length;
      smoothed = mix(smoothed, random() * 2 - 1, mix(0.3, 0.05, age));
      samples[index] = smoothed * Math.min(1, age * 60) * (1 - age) ** 3;
    }
  }
  return buffer;
}

export function createStudio(output: AudioNode, random: Random): Studio {
  const { context } = output;
  const dry = filterInto(output, 'lowpass', MUSIC.openHz, -3);

  const reverb = new ConvolverNode(context, { buffer: cavernResponse(context, random) });
  reverb.connect(gainInto(dry, MUSIC.reverb.level));
  const spacious = gainInto(dry, 1);
  spacious.connect(filterInto(reverb, 'highpass', 200));

  const trim = gainInto(filterInto(dry, 'lowpass', 3200, -3), 0);
  const shaper = new WaveShaperNode(context, { curve: gritCurve(), oversample: '2x' });
  shaper.connect(trim);
  const gritty = gainInto(shaper, 0);

  const glideDrive = glide(gritty.gain, 0.2);
  const glideTrim = glide(trim.gain, 0.2);
  const glideMuffle = glide(dry.frequency, 0.1);
  return {
    dry,
    spacious,
    gritty,
    update(time: number, grit: number, muffled: boolean): void {
      const drive = mix(3, 12, grit);
      glideDrive(drive / CURVE_STEEPNESS, time);
      // More grit should be rougher and only a little louder.
      glideTrim(0.55 / drive ** 0.45, time);
      glideMuffle(muffled ? MUSIC.pausedHz : MUSIC.openHz, time);
    },
  };
}
