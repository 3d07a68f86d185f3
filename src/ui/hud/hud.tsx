// What is shown during play. It keeps to the window's edges, which on most screens lie outside the field.
import type { VNode } from 'preact';
import type { Run } from '../../game/run.ts';
import { ICONS } from '../../render/art/icons.ts';
import { clock, whole } from '../format.ts';
import { BuildStrip } from '../holdings.tsx';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { Bar } from '../kit/readouts.tsx';
import type { ShellProps } from '../shell.ts';
import { Hints } from './hints.tsx';
import { Stick } from './stick.tsx';
import { UltimateButton } from './ultimate-button.tsx';

const LOW_HEALTH = 0.3;

function Vitals({ run: { player, build, gemMeter } }: { readonly run: Run }): VNode {
  const health = player.health / build.maxHealth;
  return (
    <div class="vitals plate">
      <div class={health < LOW_HEALTH ? 'health low' : 'health'}>
        <Icon path={ICONS.health} />
        <Bar share={health} />
        <b>{Math.ceil(player.health)}</b>
      </div>
      <div class="next-gem">
        <Icon path={GLYPHS.gem} />
        <Bar share={gemMeter.progress} />
      </div>
    </div>
  );
}

function Progress({ run: { boss, seconds, mode, stats } }: { readonly run: Run }): VNode {
  const fighting = boss.state !== 'absent';
  const nextBoss: number | undefined = mode.bosses[stats.bossesMet];
  const goal = nextBoss ?? mode.winsAt ?? seconds;
  return (
    <div class={fighting ? 'progress plate boss' : 'progress plate'}>
      <b>{fighting ? boss.name : clock(seconds)}</b>
      <span class="caption">{fighting ? clock(seconds) : `${nextBoss ? 'Boss' : 'Goal'} ${clock(goal)}`}</span>
      <Bar share={fighting ? boss.health / boss.maxHealth : seconds / goal} />
    </div>
  );
}

export function Hud({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run } = app;
  if (!run) return null;
  return (
    <>
      <Stick input={app.input} />
      <div class="hud">
        <Vitals run={run} />
        <Progress run={run} />
        <div class="tally plate">
          <b>{whole(run.stats.kills)}</b> <span class="caption">Kills</span>
          <b class="alive">{whole(run.senses.enemies)}</b> <span class="caption">Alive</span>
        </div>
        <button
          type="button"
          class="pause-button icon-button plate"
          aria-label="Pause"
          // A second finger makes no click while the first is steering.
          onPointerUp={({ pointerType, isPrimary }) => pointerType === 'touch' && !isPrimary && app.pause()}
          onClick={() => app.pause()}
        >
          <Icon path={GLYPHS.pause} />
        </button>
        <Hints app={app} run={run} />
        <BuildStrip build={run.build} />
        <UltimateButton app={app} run={run} />
      </div>
    </>
  );
}
