// The Gauntlet between rounds: the rival at its study, what it learned, the rounds so far, and its advisor.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { arenaOf, lastRound, mutationAfter } from '../../colony/gauntlet.ts';
import { ARENAS } from '../../data/colony.ts';
import { clock } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { AdvisorSettings } from './advisor.tsx';
import { HeatMap } from './heat-map.tsx';
import { Dock, type GameProps, Outcome } from './parts.tsx';
import { Lessons, Searching } from './training.tsx';

/** A round's result is the rival's. */
const FOR_THE_PLAYER = { win: 'Lost', loss: 'Won', draw: 'Drew' } as const;

function Rival({ game }: GameProps): VNode {
  const { gauntlet, findings, runner, asking, notice } = game.campaign;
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
      {runner.progress && (
        <>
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
  const [asked, setAsked] = useState(false);
  const restart = (): void => {
    setAsked(!asked && rounds > 0);
    if (asked || rounds === 0) campaign.restart(game.newSeed());
  };
  return (
    <>
      <p class="verdict">
        {rounds === 0 ? 'No round has been fought yet.' : `You have won ${playerWins} of ${rounds}.`}
      </p>
      <ActionField
        label="A new rival"
        note="Forgets these rounds, and all that this one has learned."
        onPress={restart}
      >
        {asked ? 'Press again' : 'Start over'}
      </ActionField>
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
      <Button primary disabled={mustStudy} onPress={() => game.startRound()}>
        Fight round {rounds + 1}
      </Button>
    </>
  );
  return (
    <Dock {...{ page, tabs, buttons }} readOnly={page === 'Rival'} waiting={mustStudy}>
      <Shown game={game} />
    </Dock>
  );
}
