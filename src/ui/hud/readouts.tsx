// The parts of the HUD that only show the run, which a replay shows too.

import type { ComponentChildren, VNode } from 'preact';
import { BOSSES, type BossId } from '../../data/boss.ts';
import { GUN, GUN_MODES, SCORE } from '../../data/siege.ts';
import { TICK_RATE } from '../../data/world.ts';
import { endlessHarm } from '../../game/conditions.ts';
import type { Run } from '../../game/run.ts';
import { picksOwed } from '../../game/upgrades.ts';
import { ICONS } from '../../render/art/icons.ts';
import { clock, whole } from '../format.ts';
import { BuildStrip } from '../holdings.tsx';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { ChampionNews } from './champion-news.tsx';
import { GiantMass, NextGiant } from './giant-status.tsx';
import { Figure, Gauge, useWatched } from './live.tsx';

const LOW_HEALTH = 0.3;

interface RunProps {
  readonly run: Run;
  /** Plates that go under the score. */
  readonly children?: ComponentChildren;
}

/** A mask with a gap wherever one of a boss's phases ends. */
function notchesOf(id: BossId): string {
  const gaps = BOSSES[id].phases
    .filter(({ until }) => until > 0)
    .map(({ until }) => `#000 0 ${100 * until - 0.5}%, transparent 0 ${100 * until + 0.5}%`);
  return `linear-gradient(90deg, ${gaps.reverse().join(', ')}, #000 0)`;
}

function Vitals({
  run: {
    ships: [ship],
    gemMeter,
  },
}: RunProps): VNode {
  const health = (): number => ship.health / ship.build.maxHealth;
  const low = useWatched(() => health() < LOW_HEALTH);
  return (
    <div class="vitals plate">
      <div class={low ? 'health low' : 'health'}>
        <Icon path={ICONS.health} />
        <Gauge read={health} />
        <Figure read={() => Math.ceil(ship.health)} />
      </div>
      <div class="next-gem">
        <Icon path={GLYPHS.gem} />
        <Gauge read={() => Math.min(gemMeter.fill, 1)} />
        <Figure read={() => picksOwed(ship)} format={(picks) => (picks > 0 ? `+${picks}` : ' ')} />
      </div>
    </div>
  );
}

function Progress({ run }: RunProps): VNode {
  const { boss, mode, stats } = run;
  const fighting = useWatched(() => boss.state !== 'absent');
  const moulting = useWatched(() => boss.state === 'moulting');
  const harm = useWatched(() => run.endless && Math.floor(10 * endlessHarm(run)) / 10);
  const nextBoss: number | undefined = mode.bosses[useWatched(() => stats.bossesMet)];
  const facingGiant = useWatched(() => run.giant.isAlive);
  if (facingGiant && !fighting) return <GiantMass run={run} />;
  const goal = (): number => nextBoss ?? mode.winsAt ?? run.seconds;
  const seconds = (): number => Math.floor(run.seconds);
  const ahead = harm ? `Harm ×${harm.toFixed(1)}` : `${nextBoss ? 'Boss' : 'Goal'} ${clock(goal())}`;
  return (
    <div
      class={`progress plate ${fighting ? 'boss phased' : ''} ${moulting ? 'moulting' : ''}`}
      style={{ '--notches': notchesOf(boss.id) }}
    >
      {fighting ? <b>{boss.name}</b> : <Figure read={seconds} format={clock} />}
      {fighting && !moulting ? (
        <Figure read={seconds} format={clock} tag="span" class="caption" />
      ) : (
        <span class="caption">{moulting ? 'Moulting' : ahead}</span>
      )}
      <Gauge read={() => (fighting ? boss.health / boss.maxHealth : run.seconds / goal())} />
    </div>
  );
}

function Tally({ run: { mode, stats, senses, choices } }: RunProps): VNode {
  // Curses are taken for score.
  const showsScore = mode.hasScore || Boolean(choices.curses?.length);
  return (
    <div class="tally plate">
      <Figure read={() => (showsScore ? Math.floor(stats.score) : stats.kills)} format={whole} />{' '}
      <span class="caption">{showsScore ? 'Score' : 'Kills'}</span>
      <Figure read={() => senses.enemies} format={whole} class="alive" /> <span class="caption">Alive</span>
    </div>
  );
}

/** Siege's combo and gun, each with the time that it has left. */
function Boosts({ run: { stats, ships }, children }: RunProps): VNode {
  const [{ gun }] = ships;
  const multiplier = useWatched(() => stats.multiplier);
  const gunMode = useWatched(() => gun.modeTicks > 0 && gun.mode);
  return (
    <div class="boosts">
      {children}
      {multiplier > 1 && (
        <p class="plate combo">
          <span class="caption">Combo</span> <b>×{multiplier}</b>
          <Gauge read={() => stats.comboTicks / SCORE.comboTicks} />
        </p>
      )}
      {gunMode && (
        <p class="plate">
          <span class="caption">{GUN_MODES[gunMode].name}</span>{' '}
          <Figure read={() => Math.ceil(gun.modeTicks / TICK_RATE)} format={(seconds) => `${seconds} s`} />
          <Gauge read={() => gun.modeTicks / GUN.modeTicks} />
        </p>
      )}
    </div>
  );
}

export function Readouts({ run, children }: RunProps): VNode {
  useWatched(() => run.ships[0].build.revision);
  return (
    <>
      <Vitals run={run} />
      <Progress run={run} />
      <Tally run={run} />
      <div class="bulletins">
        <NextGiant run={run} />
        <ChampionNews run={run} />
        {(run.mode.hasScore || run.mode.hasGun) && <Boosts run={run}>{children}</Boosts>}
      </div>
      <BuildStrip build={run.ships[0].build} />
    </>
  );
}
