// A search as it runs and what it found, for the Lab's training and the Gauntlet's rival alike.

import type { VNode } from 'preact';
import type { Findings } from '../../app/colony/progress.ts';
import type { SearchProgress } from '../../colony/search.ts';
import { encodeDna } from '../../genome/share.ts';
import { percent } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { Bar } from '../kit/readouts.tsx';
import { FitnessChart } from './charts.tsx';
import { HeatMap } from './heat-map.tsx';
import { ArenaChoice, ColonyChoice, type GameProps } from './parts.tsx';

export function Searching({ doing, progress }: { readonly doing: string; readonly progress: SearchProgress }): VNode {
  const { done, chart } = progress;
  return (
    <>
      <div class="searching" role="progressbar" aria-label={doing} aria-valuenow={Math.round(100 * done)}>
        <span>{doing}</span>
        <b>{percent(done)}</b>
        <Bar share={done} />
      </div>
      <FitnessChart chart={chart} />
    </>
  );
}

/** Changes may be too small to be worth a lesson, and still win. */
function hasChanged({ before, after }: Findings): boolean {
  return encodeDna(before) !== encodeDna(after);
}

export function Lessons({ game, findings, species }: GameProps & { findings: Findings; species: number }): VNode {
  const { before, after, lessons, chart, advice, winRateBefore, winRateAfter } = findings;
  return (
    <>
      <p class="verdict">
        {!hasChanged(findings)
          ? `Nothing that it tried did better, so its genes stay. It wins ${percent(winRateAfter)} of trials.`
          : `Trials won: ${percent(winRateBefore)} before, ${percent(winRateAfter)} now.`}
      </p>
      {advice && <p class="page-note">{advice}</p>}
      <ol class="lessons">
        {lessons.map(({ what, why }) => (
          <li key={what}>
            {what.replace(' → ', '\u00a0→\u00a0')}
            <small>{why}</small>
          </li>
        ))}
      </ol>
      <HeatMap game={game} dna={after} before={before} species={species} />
      {lessons.length > 0 && <p class="page-note">The outlined genes moved furthest.</p>}
      <FitnessChart chart={chart} />
    </>
  );
}

export function Training({ game }: GameProps): VNode {
  const { lab } = game;
  const { runner, offer, choices } = lab;
  // One element throughout, so that focus stays on it. A Cancel that comes too late must not take the result.
  const [text, press] = runner.progress
    ? ['Cancel', (): void => runner.cancel()]
    : offer
      ? ['Keep mine', (): void => lab.settleOffer(false)]
      : ['Start training', (): Promise<void> => lab.train()];
  return (
    <>
      <p class="page-note">
        Breeds variants of your colony and plays each against {choices.foe.name}. Your DNA changes only if you take the
        result.
      </p>
      <div class="button-row">
        <Button onPress={press}>{text}</Button>
      </div>
      {offer && hasChanged(offer) && (
        <div class="button-row">
          <Button onPress={() => lab.settleOffer(true)}>Use these genes</Button>
        </div>
      )}
      {runner.progress && <Searching doing="Playing trials…" progress={runner.progress} />}
      {offer && <Lessons game={game} findings={offer} species={0} />}
      {!runner.progress && !offer && (
        <>
          <ColonyChoice
            {...{ game, label: 'Against', value: choices.foe }}
            onChange={(foe) => foe && lab.choose({ foe, sparring: true })}
          />
          <ArenaChoice game={game} />
        </>
      )}
    </>
  );
}
