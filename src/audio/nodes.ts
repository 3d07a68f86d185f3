// Shorthand for building Web Audio graphs from the output backwards, and for steering their parameters.

function feeding<T extends AudioNode>(output: AudioNode, node: T): T {
  node.connect(output);
  return node;
}

export function gainInto(output: AudioNode, gain: number): GainNode {
  return feeding(output, new GainNode(output.context, { gain }));
}

export function filterInto(
  output: AudioNode,
  type: BiquadFilterType,
  frequency: number,
  Q: number = 0,
): BiquadFilterNode {
  return feeding(output, new BiquadFilterNode(output.context, { type, frequency, Q }));
}

export function pannerInto(output: AudioNode, pan: number): StereoPannerNode {
  return feeding(output, new StereoPannerNode(output.context, { pan }));
}

/** The caller starts it. */
export function oscillatorInto(
  output: AudioNode,
  type: OscillatorType,
  frequency: number,
  detune: number = 0,
): OscillatorNode {
  return feeding(output, new OscillatorNode(output.context, { type, frequency, detune }));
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
