// The parts of the HUD that only show the run, which a replay shows too.

import type { ComponentChildren, VNode } from 'preact';
import { EXPLOIT_IDS } from '../../data/exploits.ts';
import { TRAIT_IDS } from '../../data/nemesis.ts';
import { PASSIVE_IDS } from '../../data/passives.ts';
import { GUN, GUN_MODES, SCORE } from '../../data/siege.ts';
import { TICK_RATE } from '../../data/world.ts';
import type { Build } from '../../game/build.ts';
import type { Run } from '../../game/run.ts';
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

/** It changes whenever the build does, and makes no garbage. */
function levelsOf({ arsenal, passives, genes, exploits }: Build): number {
  let levels = 0;
  for (let index = 0; index < arsenal.length; index++) levels += arsenal[index].level;
  for (let index = 0; index < PASSIVE_IDS.length; index++) levels += passives[PASSIVE_IDS[index]];
  for (let index = 0; index < TRAIT_IDS.length; index++) levels += genes[TRAIT_IDS[index]];
  for (let index = 0; index < EXPLOIT_IDS.length; index++) levels += exploits[EXPLOIT_IDS[index]];
  return levels;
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
        <Gauge read={() => gemMeter.progress} />
      </div>
    </div>
  );
}

function Progress({ run }: RunProps): VNode {
  const { boss, mode, stats } = run;
  const fighting = useWatched(() => boss.state !== 'absent');
  const endless = useWatched(() => run.endless);
  const nextBoss: number | undefined = mode.bosses[useWatched(() => stats.bossesMet)];
  const facingGiant = useWatched(() => run.giant.isAlive);
  if (facingGiant && !fighting) return <GiantMass run={run} />;
  const goal = (): number => nextBoss ?? mode.winsAt ?? run.seconds;
  const seconds = (): number => Math.floor(run.seconds);
  const ahead = endless ? 'Endless' : `${nextBoss ? 'Boss' : 'Goal'} ${clock(goal())}`;
  return (
    <div class={fighting ? 'progress plate boss' : 'progress plate'}>
      {fighting ? <b>{boss.name}</b> : <Figure read={seconds} format={clock} />}
      {fighting ? (
        <Figure read={seconds} format={clock} tag="span" class="caption" />
      ) : (
        <span class="caption">{ahead}</span>
      )}
      <Gauge read={() => (fighting ? boss.health / boss.maxHealth : run.seconds / goal())} />
    </div>
  );
}

function Tally({ run: { mode, stats, senses } }: RunProps): VNode {
  return (
    <div class="tally plate">
      <Figure read={() => (mode.hasScore ? Math.floor(stats.score) : stats.kills)} format={whole} />{' '}
      <span class="caption">{mode.hasScore ? 'Score' : 'Kills'}</span>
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
  useWatched(() => levelsOf(run.ships[0].build));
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
