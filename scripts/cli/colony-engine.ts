// Colony on either back end, for the command line.
import { general } from '../../src/colony/commanders.ts';
import { openCpuField } from '../../src/colony/cpu/cpu-field.ts';
import type { OpenField } from '../../src/colony/field.ts';
import { compileField } from '../../src/colony/gpu/gpu-field.ts';
import { GpuReferee } from '../../src/colony/gpu/gpu-referee.ts';
import { Match, type MatchResult, type MatchSetup } from '../../src/colony/match.ts';
import { hashMatch } from '../../src/colony/match-snapshot.ts';
import { inlineReferee, type Referee } from '../../src/colony/trial.ts';
import type { Gpu } from '../../src/gpu/gpu.ts';

export interface ColonyEngine {
  readonly open: OpenField;
  readonly referee: Referee;
}

export async function openColony(gpu: Gpu | undefined): Promise<ColonyEngine> {
  if (!gpu) return { open: openCpuField, referee: inlineReferee };
  return { open: await compileField(gpu), referee: await GpuReferee.compile(gpu, performance) };
}

/** A whole match, with a bot on each side unless the setup says otherwise. */
export async function playMatch(open: OpenField, setup: MatchSetup): Promise<MatchResult & { hash: number }> {
  const match = new Match(open, { commanders: [general, general], ...setup });
  await match.run(Infinity);
  const hash = hashMatch(await match.snapshot());
  match.destroy();
  return { ...(match.result as MatchResult), hash };
}
