// The sound of each state, as loud as the share of the swarm that is in it.
import { SOUNDING_STATES, STATE_LOOPS } from '../data/audio.ts';
import { loopInto, PITCHED_COPIES } from './loop.ts';
import { gainInto, glide } from './nodes.ts';
import { clamp } from './numbers.ts';

export interface StateLoops {
  /** Settles once every recording is looping or has failed to load. */
  readonly loaded: Promise<unknown>;
  /** `shares` are of a full swarm, in the order of SOUNDING_STATES. One that is left out is silent. */
  update(time: number, shares: readonly number[]): void;
}

export function createStateLoops(output: AudioNode): StateLoops {
  const loops = SOUNDING_STATES.map((state) => {
    const volume = gainInto(output, 0);
    const loaded = loopInto(volume, state, PITCHED_COPIES);
    return { loaded, gain: STATE_LOOPS.gains[state], glideVolume: glide(volume.gain, STATE_LOOPS.glideSeconds) };
  });
  return {
    loaded: Promise.all(loops.map(({ loaded }) => loaded)),
    update(time: number, shares: readonly number[]): void {
      for (const [index, { gain, glideVolume }] of loops.entries())
        glideVolume(gain * Math.sqrt(clamp((shares[index] ?? 0) / STATE_LOOPS.fullShare, 0, 1)), time);
    },
  };
}
