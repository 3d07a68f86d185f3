// The Gauntlet between rounds: the rival at its study, what it learned, the rounds so far, and its advisor.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomWord } from '../../app/planner.ts';
import { arenaOf, lastRound, mutationAfter } from '../../colony/gauntlet.ts';
import { ARENAS, COLONY_CAPS } from '../../data/colony.ts';
import { clock } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { AdvisorSettings } from './advisor.tsx';
import { HeatMap } from './heat-map.tsx';
import { Dock, type GameProps, Outcome } from './parts.tsx';
import { Lessons, Searching, TrainingNotice } from './training.tsx';

/** A round's result is the rival's. */
const FOR_THE_PLAYER = { win: 'Lost', loss: 'Won', draw: 'Drew' } as const;

function Rival({ game }: GameProps): VNode {
  const { gauntlet, findings, runner } = game.campaign;
  const asking = game.campaign.asking.value;
  const notice = game.campaign.notice.value;
  const { rounds, rival } = gauntlet;
  const mutation = gauntlet.history.length > 0 ? mutationAfter(lastRound(gauntlet)) : undefined;
  return (
    <>
      <h2 class="round">
        <small class="caption">
          Round {rounds + 1} · {ARENAS[arenaOf(gauntlet)].name}
        </small>
        {rival.name}
      </h2>
      <p class="page-note">
        {mutation
          ? `${mutation.reason} Mutation strength ${mutation.strength.toFixed(2)}.`
          : 'One rival, round after round. After each it studies your colony and breeds a counter. You see what it changed, and may adapt too.'}
      </p>
      <TrainingNotice game={game} />
      {runner.progress && (
        <>
          {asking && (
            <ActionField label="The model may take minutes" onPress={() => asking.abort()}>
              Go on without it
            </ActionField>
          )}
          <Outcome remark={notice ? { text: notice, failed: true } : undefined} />
          <Searching
            doing={asking ? 'Asking the model…' : 'Breeding against your colony…'}
            progress={runner.progress}
          />
        </>
      )}
      {findings ? (
        <Lessons game={game} findings={findings} species={1} />
      ) : (
        <HeatMap game={game} dna={rival} species={1} />
      )}
    </>
  );
}

function Rounds({ game }: GameProps): VNode {
  const { campaign } = game;
  const { rounds, playerWins, history } = campaign.gauntlet;
  return (
    <>
      <p class="verdict">
        {rounds === 0 ? 'No round has been fought yet.' : `You have won ${playerWins} of ${rounds}.`}
      </p>
      <ActionField
        label="A new rival"
        note={`You can go back to any of the last ${COLONY_CAPS.earlierRivals} that you fought.`}
        onPress={() => campaign.restart(randomWord())}
      >
        Start over
      </ActionField>
      {campaign.earlier.map((earlier) => (
        <ActionField
          key={earlier.gauntlet.seed}
          label={earlier.gauntlet.rival.name}
          note={`You had won ${earlier.gauntlet.playerWins} of ${earlier.gauntlet.rounds}.`}
          onPress={() => campaign.switchTo(earlier)}
        >
          Go back
        </ActionField>
      ))}
      {rounds > 0 && (
        <table class="standings">
          <thead>
            <tr class="caption">
              <th>#</th>
              <th>Arena</th>
              <th>Time</th>
              <th>You</th>
            </tr>
          </thead>
          <tbody>
            {[...history].reverse().map(({ arena, seconds, result }, age) => (
              <tr key={rounds - age} class={result === 'loss' ? 'own' : undefined}>
                <td>{rounds - age}</td>
                <td>{ARENAS[arena].name}</td>
                <td>{clock(seconds)}</td>
                <td>{FOR_THE_PLAYER[result]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

const PAGES = { Rival, Rounds, Advisor: AdvisorSettings };
type PageName = keyof typeof PAGES;

export function GauntletRoom({ game }: GameProps): VNode {
  const { campaign } = game;
  const { mustStudy, rounds } = campaign.gauntlet;
  const paused = game.pausedRound;
  const [page, setPage] = useState<PageName>('Rival');
  const Shown = PAGES[page];
  const options = (Object.keys(PAGES) as PageName[]).map((name) => [name, name] as const);
  const tabs = <Tabs label="Gauntlet" options={options} value={page} onChange={setPage} />;
  // Cancel does not turn into Fight under a finger that is on its way to it.
  const buttons = (
    <>
      {mustStudy ? (
        <Button onPress={() => campaign.skipStudy()}>Cancel study</Button>
      ) : (
        <Button onPress={() => game.adapt()}>Adapt in Lab</Button>
      )}
      {campaign.canUndoSkip && <Button onPress={() => campaign.undoSkip()}>Undo cancel</Button>}
      <Button primary disabled={mustStudy} onPress={() => (paused ? game.continue(paused) : game.startRound())}>
        {paused ? 'Continue' : 'Fight'} round {rounds + 1}
      </Button>
    </>
  );
  return (
    <Dock {...{ page, tabs, buttons }} readOnly={page === 'Rival'} waiting={mustStudy}>
      <Shown game={game} />
    </Dock>
  );
}
