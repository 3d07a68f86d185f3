// The Gauntlet between rounds: the draft, the rival at its study, the rounds so far, its advisor, and the ending.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomWord } from '../../app/planner.ts';
import {
  arenaOf,
  endingOf,
  isFinal,
  lastRound,
  leftToRival,
  mutationAfter,
  offerOf,
  organsOf,
  rivalOf,
  roundOf,
} from '../../colony/gauntlet.ts';
import { ARENAS, COLONY_CAPS } from '../../data/colony.ts';
import { ORGANS, type Organ } from '../../data/colony-organs.ts';
import { GAUNTLET } from '../../data/colony-play.ts';
import { clock } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { ActionField, Tabs } from '../kit/fields.tsx';
import { Pips } from '../kit/readouts.tsx';
import { AdvisorSettings } from './advisor.tsx';
import { HeatMap } from './heat-map.tsx';
import { Dock, type GameProps, Outcome } from './parts.tsx';
import { Lessons, Searching, TrainingNotice } from './training.tsx';

/** A round's result is the rival's. */
const FOR_THE_PLAYER = { win: 'Lost', loss: 'Won', draw: 'Drew' } as const;

function Standing({ game }: GameProps): VNode {
  const { cleared, lives } = game.campaign.gauntlet;
  return (
    <p class="standing">
      <Pips level={cleared} most={GAUNTLET.rounds} />
      {lives} {lives === 1 ? 'life' : 'lives'} left
    </p>
  );
}

function Draft({ game: { campaign } }: GameProps): VNode | null {
  const { gauntlet } = campaign;
  const offer = offerOf(gauntlet);
  if (offer.length === 0) return null;
  return (
    <div class="draft">
      <h2 class="caption">Choose an organ. The rival takes one that you leave.</h2>
      {offer.map((organ) => {
        const left = leftToRival(gauntlet, organ);
        const note = `${ORGANS[organ].rule}${left ? ` The rival gets ${ORGANS[left].name}.` : ''}`;
        return (
          <ActionField
            key={`${gauntlet.organs.length} ${organ}`}
            label={ORGANS[organ].name}
            note={note}
            onPress={() => campaign.draft(organ)}
          >
            Take
          </ActionField>
        );
      })}
    </div>
  );
}

function Organs({ caption, organs }: { readonly caption: string; readonly organs: readonly Organ[] }): VNode | null {
  if (organs.length === 0) return null;
  return (
    <>
      <h2 class="caption">{caption}</h2>
      {organs.map((organ) => (
        <p key={organ} class="page-note organ">
          <b>{ORGANS[organ].name}</b> {ORGANS[organ].rule}
        </p>
      ))}
    </>
  );
}

function Ending({ game }: GameProps): VNode {
  const { gauntlet } = game.campaign;
  const { rounds, cleared, organs, rival } = gauntlet;
  const isWon = endingOf(gauntlet) === 'won';
  return (
    <>
      <h2 class="round">
        <small class="caption">The Gauntlet is over</small>
        {isWon ? 'The dish is yours' : 'Your colony has been absorbed'}
      </h2>
      <Standing game={game} />
      <p class="verdict">
        {isWon
          ? `It studied you for ${rounds} fights, and you stayed ahead. ${GAUNTLET.finalRival} is in your library now, to fly as your ally in Lane and Siege.`
          : `${rival.name} learned faster than you changed, and stopped you in round ${cleared + 1} of ${GAUNTLET.rounds}. It counters whatever you last fought with, so adapt in the Lab between rounds.`}
      </p>
      <Organs caption="Your organs" organs={organs} />
    </>
  );
}

function Rival({ game }: GameProps): VNode {
  const { gauntlet, findings, runner } = game.campaign;
  const asking = game.campaign.asking.value;
  const notice = game.campaign.notice.value;
  const rival = rivalOf(gauntlet);
  const [organs, rivalOrgans] = organsOf(gauntlet);
  const mutation = gauntlet.history.length > 0 ? mutationAfter(lastRound(gauntlet)) : undefined;
  return (
    <>
      <h2 class="round">
        <small class="caption">
          {isFinal(gauntlet) ? 'Final round' : `Round ${roundOf(gauntlet)} of ${GAUNTLET.rounds}`} ·{' '}
          {ARENAS[arenaOf(gauntlet)].name}
        </small>
        {rival.name}
      </h2>
      <Standing game={game} />
      <Draft game={game} />
      <p class="page-note">
        {mutation
          ? `${mutation.reason} Mutation strength ${mutation.strength.toFixed(2)}.`
          : `Win ${GAUNTLET.rounds} rounds against one rival. After each it breeds a counter to your colony, so you must adapt too. Each win brings an organ that changes a rule.`}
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
      <Organs caption="Its organs" organs={rivalOrgans} />
      <Organs caption="Your organs" organs={organs} />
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
  const { gauntlet } = campaign;
  const { mustStudy } = gauntlet;
  const isOver = endingOf(gauntlet) !== undefined;
  const paused = game.pausedRound;
  const mustDraft = !paused && offerOf(gauntlet).length > 0;
  const [page, setPage] = useState<PageName>('Rival');
  const Shown = isOver && page === 'Rival' ? Ending : PAGES[page];
  const options = (Object.keys(PAGES) as PageName[]).map((name) => [name, name] as const);
  const tabs = <Tabs label="Gauntlet" options={options} value={page} onChange={setPage} />;
  // Cancel does not turn into Fight under a finger that is on its way to it.
  const buttons = isOver ? (
    <Button primary onPress={() => campaign.restart(randomWord())}>
      New Gauntlet
    </Button>
  ) : (
    <>
      {mustStudy ? (
        <Button onPress={() => campaign.skipStudy()}>Cancel study</Button>
      ) : (
        <Button onPress={() => game.adapt()}>Adapt in Lab</Button>
      )}
      {campaign.canUndoSkip && <Button onPress={() => campaign.undoSkip()}>Undo cancel</Button>}
      <Button
        primary
        disabled={mustStudy || mustDraft}
        onPress={() => (paused ? game.continue(paused) : game.startRound())}
      >
        {paused ? 'Continue' : 'Fight'} round {roundOf(gauntlet)}
      </Button>
    </>
  );
  return (
    <Dock {...{ page, tabs, buttons }} readOnly={page === 'Rival'} waiting={mustStudy || mustDraft}>
      <Shown game={game} />
    </Dock>
  );
}
