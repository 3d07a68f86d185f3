// The pause screen: every number of the run and of the build.
import type { VNode } from 'preact';
import { PASSIVES } from '../../data/passives.ts';
import { passiveBonus, weaponLines } from '../../game/card-text.ts';
import type { Run } from '../../game/run.ts';
import { ICONS } from '../../render/art/icons.ts';
import { clock, compact, controlLabel, whole } from '../format.ts';
import { type Holding, holdingsOf, nameOf, toneOf, topLevelOf } from '../holdings.tsx';
import { Button, PageButton } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import { Panel } from '../kit/panel.tsx';
import { Figures, Pips } from '../kit/readouts.tsx';
import type { ShellProps } from '../shell.ts';

function numbersOf({ build, stats }: Run, holding: Holding): [label: string, value: string][] {
  if (holding.kind === 'passive') return [[PASSIVES[holding.id].text, passiveBonus(holding.id, holding.level)]];
  return [
    ...weaponLines(build, holding.id, holding.level).map(({ label, to }): [string, string] => [label, to]),
    ['Dealt', compact(stats.damage[build.weapons[holding.id].source])],
  ];
}

export function Pause({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run } = app;
  if (!run) return null;
  const { stats, build, player } = run;
  const resume = (): void => app.resume();
  const buttons = (
    <>
      <Button primary shortcut={app.input.device === 'keyboard' ? 'Esc' : undefined} onPress={resume}>
        Resume
      </Button>
      <PageButton shell={shell} page="settings">
        Settings
      </PageButton>
      <Button shortcut={controlLabel(app, 'restart')} onPress={() => app.restart()}>
        Restart
      </Button>
      <Button onPress={() => app.showTitle()}>Save and quit</Button>
    </>
  );
  const aside = (
    <p>
      Swarm {whole(run.swarm.size)} · Seed {run.seed}
    </p>
  );
  return (
    <Panel shell={shell} label="Paused" class="summary" readOnly onBack={resume} aside={aside} buttons={buttons}>
      <Figures
        figures={{
          Time: clock(run.seconds),
          Health: `${Math.ceil(player.health)}/${whole(build.maxHealth)}`,
          Kills: whole(stats.kills),
          Enemies: whole(run.senses.enemies),
          Gems: whole(stats.gems),
          'Damage taken': whole(stats.damageTaken),
          Speed: whole(build.shipSpeed),
          'Pickup range': whole(build.magnetRange),
        }}
      />
      <ul class="holdings">
        {holdingsOf(build).map((holding) => (
          <li key={holding.id} class={toneOf(holding)}>
            <Icon path={ICONS[holding.id]} />
            <strong>{nameOf(holding)}</strong>
            <Pips level={holding.level} most={topLevelOf(holding)} />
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
    </Panel>
  );
}
