// A worker's whole job: play each trial that it is sent, and send back the outcome.
import { playTrial, type Trial } from '../colony/trial.ts';
import type { ArenaName } from '../data/colony.ts';

export interface TrialRequest {
  readonly arena: ArenaName;
  readonly trial: Trial;
}

addEventListener('message', ({ data }: MessageEvent<TrialRequest>) => postMessage(playTrial(data.arena, data.trial)));
