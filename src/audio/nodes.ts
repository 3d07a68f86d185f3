// Shorthand for building Web Audio graphs from the output backwards, and for steering their parameters.

export function gainInto(output: AudioNode, gain: number): GainNode {
  const node = new GainNode(output.context, { gain });
  node.connect(output);
  return node;
}

export function filterInto(
  output: AudioNode,
  type: BiquadFilterType,
  frequency: number,
  Q: number = 0,
): BiquadFilterNode {
  const node = new BiquadFilterNode(output.context, { type, frequency, Q });
  node.connect(output);
  return node;
}

export function pannerInto(output: AudioNode, pan: number): StereoPannerNode {
  const node = new StereoPannerNode(output.context, { pan });
  node.connect(output);
  return node;
}

/** The caller starts it. */
export function oscillatorInto(
  output: AudioNode,
  type: OscillatorType,
  frequency: number,
  detune: number = 0,
): OscillatorNode {
  const node = new OscillatorNode(output.context, { type, frequency, detune });
  node.connect(output);
  return node;
}

/** Swings a parameter by `depth` either way for as long as the context lives. */
export function wobble(context: BaseAudioContext, param: AudioParam, frequency: number, depth: number): OscillatorNode {
  const swing = new GainNode(context, { gain: depth });
  swing.connect(param);
  const oscillator = oscillatorInto(swing, 'sine', frequency);
  oscillator.start();
  return oscillator;
}

export type Glide = (target: number, time: number) => void;

const AUDIBLE_CHANGE = 0.005;

/** Steers a parameter without clicks. A target that has barely moved adds no automation event. */
export function glide(param: AudioParam, timeConstant: number): Glide {
  let last = param.value;
  return (target: number, time: number): void => {
    if (Math.abs(target - last) <= Math.abs(last) * AUDIBLE_CHANGE) return;
    last = target;
    param.setTargetAtTime(target, time, timeConstant);
  };
}
