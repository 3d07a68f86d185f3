// What is shown during play, along the window's edges.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { NEMESIS_NEWS_SECONDS } from '../../data/hints.ts';
import { SELECTION } from '../../data/nemesis.ts';
import { GUN, GUN_MODES, SCORE } from '../../data/siege.ts';
import { TICK_RATE } from '../../data/world.ts';
import { describeChange } from '../../game/nemesis-text.ts';
import type { Run } from '../../game/run.ts';
import { ICONS } from '../../render/art/icons.ts';
import { clock, whole } from '../format.ts';
import { BuildStrip } from '../holdings.tsx';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { Bar } from '../kit/readouts.tsx';
import type { ShellProps } from '../shell.ts';
import { Hints } from './hints.tsx';
import { fadeOverShip } from './see-through.ts';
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

function Progress({ run: { boss, seconds, mode, stats, endless } }: { readonly run: Run }): VNode {
  const fighting = boss.state !== 'absent';
  const nextBoss: number | undefined = mode.bosses[stats.bossesMet];
  const goal = nextBoss ?? mode.winsAt ?? seconds;
  const ahead = endless ? 'Endless' : `${nextBoss ? 'Boss' : 'Goal'} ${clock(goal)}`;
  return (
    <div class={fighting ? 'progress plate boss' : 'progress plate'}>
      <b>{fighting ? boss.name : clock(seconds)}</b>
      <span class="caption">{fighting ? clock(seconds) : ahead}</span>
      <Bar share={fighting ? boss.health / boss.maxHealth : seconds / goal} />
    </div>
  );
}

function Tally({ run: { mode, stats, senses } }: { readonly run: Run }): VNode {
  return (
    <div class="tally plate">
      <b>{whole(mode.surrounded ? Math.floor(stats.score) : stats.kills)}</b>{' '}
      <span class="caption">{mode.surrounded ? 'Score' : 'Kills'}</span>
      <b class="alive">{whole(senses.enemies)}</b> <span class="caption">Alive</span>
    </div>
  );
}

/** Siege's combo and gun, each with the time that it has left. */
function Boosts({ run: { stats, gun } }: { readonly run: Run }): VNode {
  return (
    <div class="boosts">
      {stats.multiplier > 1 && (
        <p class="plate combo">
          <span class="caption">Combo</span> <b>×{stats.multiplier}</b>
          <Bar share={stats.comboTicks / SCORE.comboTicks} />
        </p>
      )}
      {gun.modeTicks > 0 && (
        <p class="plate">
          <span class="caption">{GUN_MODES[gun.mode].name}</span> <b>{Math.ceil(gun.modeTicks / TICK_RATE)} s</b>
          <Bar share={gun.modeTicks / GUN.modeTicks} />
        </p>
      )}
    </div>
  );
}

function NemesisNews({ run: { nemesis, seconds } }: { readonly run: Run }): VNode {
  const generation = nemesis.generations.length;
  return (
    <div class="nemesis-news" role="status">
      {generation > 1 && seconds % SELECTION.generationSeconds < NEMESIS_NEWS_SECONDS && (
        <p class="plate">
          <span class="caption">Generation {generation}</span> {describeChange(nemesis)}
        </p>
      )}
    </div>
  );
}

/** All that only shows the run, which a replay shows too. */
export function Readouts({ run }: { readonly run: Run }): VNode {
  return (
    <>
      <Vitals run={run} />
      <Progress run={run} />
      <Tally run={run} />
      <div class="bulletins">
        <NemesisNews run={run} />
        {run.mode.surrounded && <Boosts run={run} />}
      </div>
      <BuildStrip build={run.build} />
    </>
  );
}

export function Hud({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run } = app;
  const hud = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (run && hud.current) fadeOverShip(hud.current, app.display.picture.camera, run);
  });
  if (!run) return null;
  return (
    <>
      <Stick input={app.input} />
      <div class={`hud ${run.choices.mode}`} ref={hud}>
        <Readouts run={run} />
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
        <UltimateButton app={app} run={run} />
      </div>
    </>
  );
}
