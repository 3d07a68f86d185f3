// A search as it runs and what it found, for the Lab's training and the Gauntlet's rival alike.

import type { VNode } from 'preact';
import type { Findings } from '../../app/colony/progress.ts';
import type { SearchProgress } from '../../colony/search.ts';
import { type Dna, sameGenome } from '../../genome/dna.ts';
import { percent } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { ActionField } from '../kit/fields.tsx';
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
  return !sameGenome(before, after);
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

/** For the rooms where matches begin, so that nobody fights untrained without knowing it. */
export function TrainingNotice({ game: { training } }: GameProps): VNode | null {
  const { result, runner, hasUpgrade } = training;
  if (runner.progress)
    return <p class="page-note">Training is at {percent(runner.progress.done)}. It rests during a match.</p>;
  if (!result || !hasUpgrade) return null;
  return (
    <ActionField
      label="Your trained genes are ready"
      note={`Trials won: ${percent(result.winRateBefore)} before, ${percent(result.winRateAfter)} with them.`}
      onPress={() => training.accept()}
    >
      Use them
    </ActionField>
  );
}

function Result({ game, result }: GameProps & { readonly result: Findings }): VNode {
  const { training } = game;
  const { name } = result.before;
  const isForAnother = hasChanged(result) && !training.hasUpgrade;
  return (
    <>
      {isForAnother && <p class="page-note">This was trained from {name}, with other genes than the Lab has now.</p>}
      {hasChanged(result) && (
        <div class="button-row">
          <Button onPress={() => training.accept()}>
            {isForAnother ? 'Load the trained colony' : 'Use these genes'}
          </Button>
        </div>
      )}
      <Lessons game={game} findings={result} species={0} />
    </>
  );
}

export function Training({ game }: GameProps): VNode {
  const { lab, training } = game;
  const { runner, result } = training;
  const { foe } = lab.choices;
  // One element throughout, so that focus stays on it. A Cancel that comes too late must not take the result.
  const [text, press] = runner.progress
    ? ['Cancel', (): void => training.cancel()]
    : result
      ? ['Keep mine', (): void => training.decline()]
      : ['Start training', (): Promise<void> => training.start(game.newSeed())];
  const chooseFoe = (chosen: Dna | null): void => {
    game.chooseFoe(chosen ?? foe);
    lab.choose({ sparring: true });
  };
  return (
    <>
      <p class="page-note">
        Breeds variants of your colony and plays each against {foe.name}. Your DNA changes only when you use the result
        or take it to a fight.
      </p>
      <div class="button-row">
        <Button onPress={press}>{text}</Button>
        {training.cancelled.value && <Button onPress={() => training.undoCancel()}>Undo cancel</Button>}
      </div>
      {runner.progress && <Searching doing="Playing trials…" progress={runner.progress} />}
      {result && <Result game={game} result={result} />}
      {!runner.progress && !result && (
        <>
          <ColonyChoice game={game} label="Against" value={foe} onChange={chooseFoe} />
          <ArenaChoice game={game} />
        </>
      )}
    </>
  );
}
