// The pause screen: every number of the run and of the build.
import type { VNode } from 'preact';
import { synergiesHeld } from '../../app/feats.ts';
import { CURSES } from '../../data/curses.ts';
import { MUTATIONS } from '../../data/mutations.ts';
import { PASSIVES } from '../../data/passives.ts';
import { SEAS } from '../../data/seas.ts';
import { REWARDS, RISKS } from '../../data/voyage.ts';
import { describeSpoil, passiveBonus, weaponLines } from '../../game/card-text.ts';
import type { Holding } from '../../game/deck.ts';
import type { Run } from '../../game/run.ts';
import { clock, compact, whole } from '../format.ts';
import { holdingsOf, iconOf, nameOf, toneOf, topLevelOf } from '../holdings.tsx';
import { Button } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import { Panel } from '../kit/panel.tsx';
import { Figures, Pips } from '../kit/readouts.tsx';
import { PageButton } from '../page.tsx';
import { runName } from '../run-text.ts';
import type { ShellProps } from '../shell.ts';
import { Advice, Champions, Strains } from '../strains.tsx';
import { RunButtons } from './lazy-parts.ts';

function numbersOf({ ships: [{ build, damageDealt }] }: Run, holding: Holding): [label: string, value: string][] {
  if (holding.kind === 'gene' || holding.kind === 'exploit')
    return describeSpoil(holding).lines.map(({ label, to }) => [label, to]);
  if (holding.kind === 'passive') return [[PASSIVES[holding.id].text, passiveBonus(holding.id, holding.level)]];
  if (holding.kind === 'mutation') {
    const { text, drawback = '', attack } = MUTATIONS[holding.id];
    return [
      [`${text} ${drawback}`, ''],
      ...(attack ? [['Dealt', compact(damageDealt[holding.id])] as [string, string]] : []),
    ];
  }
  return [
    ...weaponLines(build, holding.id, holding.level).map(({ label, to }): [string, string] => [label, to]),
    ['Dealt', compact(damageDealt[holding.id])],
    ...synergiesHeld(build)
      .filter(({ weapon }) => build.wielderOf(weapon)?.id === holding.id)
      .map(({ name, text }): [string, string] => [`${name}:`, text]),
  ];
}

function Rank({ holding }: { readonly holding: Holding }): VNode {
  const most = topLevelOf(holding);
  return most ? <Pips level={holding.level} most={most} /> : <span class="caption">{holding.kind}</span>;
}

/** The present route and any curses. */
function Conditions({ run: { sea, voyage, choices } }: { readonly run: Run }): VNode | null {
  const { risk, reward } = voyage;
  const rows = [
    ...(risk && reward ? [REWARDS[reward], RISKS[risk]] : []),
    ...(choices.curses ?? []).map((id) => CURSES[id]),
  ];
  if (rows.length === 0) return null;
  return (
    <section>
      <h2 class="caption">{SEAS[sea.id].name}</h2>
      {rows.map(({ name, text }) => (
        <p key={name}>
          <b>{name}:</b> {text}
        </p>
      ))}
    </section>
  );
}

export function Pause({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run, play } = app;
  // The dev tools can change a paused run.
  void app.display.beat.value;
  if (!run || !play) return null;
  const { stats } = run;
  const [{ build, health }] = run.ships;
  const resume = (): void => app.resume();
  const quit = (): Promise<void> => app.showTitle();
  const buttons = (
    <>
      <Button primary shortcut={app.input.device === 'keyboard' ? 'Esc' : undefined} onPress={resume}>
        Resume
      </Button>
      <PageButton shell={shell} page="settings">
        Settings
      </PageButton>
      <Button onPress={() => app.runs.restart()}>Restart</Button>
      <Button onPress={quit}>Save and quit</Button>
      <RunButtons shell={shell} />
    </>
  );
  const aside = (
    <p>
      {runName(play.setup)} · Swarm {whole(run.swarm.size)} · Seed {run.seed}
    </p>
  );
  return (
    <Panel
      shell={shell}
      label="Paused"
      class="summary"
      readOnly
      onBack={resume}
      onBrowserBack={quit}
      aside={aside}
      buttons={buttons}
    >
      <Figures
        figures={{
          Time: clock(run.seconds),
          Health: `${Math.ceil(health)}/${whole(build.maxHealth)}`,
          Kills: whole(stats.kills),
          ...(run.mode.hasScore ? { Score: whole(Math.floor(stats.score)) } : { Enemies: whole(run.senses.enemies) }),
          Gems: whole(stats.gems),
          'Damage taken': whole(stats.damageTaken),
          Speed: whole(build.shipSpeed),
          'Pickup range': whole(build.magnetRange),
        }}
      />
      <ul class="holdings">
        {holdingsOf(build).map((holding) => (
          <li key={holding.kind + holding.id} class={toneOf(holding)}>
            <Icon path={iconOf(holding)} />
            <strong>{nameOf(holding)}</strong>
            <Rank holding={holding} />
            <p>
              {numbersOf(run, holding).map(([label, value]) => (
                <span key={label}>
                  {label} <b>{value}</b>
                </span>
              ))}
            </p>
          </li>
        ))}
      </ul>
      <Conditions run={run} />
      <section>
        <h2 class="caption">The Nemesis · generation {run.nemesis.generations.length}</h2>
        <Strains generation={run.nemesis.current} />
        <Champions champions={run.nemesis.champions.slice(-1)} />
        <Advice traits={run.nemesis.champion?.traits ?? []} />
      </section>
    </Panel>
  );
}
