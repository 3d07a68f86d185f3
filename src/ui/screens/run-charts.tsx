// The end screen's charts: damage by weapon, and kills over time.
import { REACTION_IDS, REACTIONS } from '../../data/reactions.ts';
import '../styles/charts.css';
import type { VNode } from 'preact';
import { weaponName } from '../../game/card-text.ts';
import type { Run } from '../../game/run.ts';
import { KILL_SAMPLE_SECONDS } from '../../game/stats.ts';
import { ICONS } from '../../render/art/icons.ts';
import { clock, compact, percent, whole } from '../format.ts';
import { Icon } from '../kit/icon.tsx';
import { Bar } from '../kit/readouts.tsx';
import { TimeChart } from '../kit/time-chart.tsx';

const OTHER_SOURCES = [
  { name: 'Ultimate', icon: ICONS.ultimate, id: 'ultimate' },
  { name: 'Gun', icon: ICONS.gun, id: 'gun' },
  { name: 'Bombs', icon: ICONS.shockwave, id: 'bomb' },
  { name: 'Vents', icon: ICONS.vents, id: 'vents' },
  ...REACTION_IDS.map((id) => ({ name: REACTIONS[id].name, icon: ICONS[id], id })),
] as const;

function DamageChart({ run }: { readonly run: Run }): VNode {
  const [{ build, damageDealt }] = run.ships;
  const weapons = build.arsenal
    .filter(({ id, level }) => level > 0 || damageDealt[id] > 0)
    .map(({ id, level, evolved }) => ({
      name: weaponName(id, level),
      icon: ICONS[id],
      tone: evolved ? 'evolved' : 'weapon',
      damage: damageDealt[id],
    }));
  const others = OTHER_SOURCES.map((row) => ({ ...row, tone: 'passive', damage: damageDealt[row.id] }));
  const rows = [...weapons, ...others.filter(({ damage }) => damage > 0)].sort((a, b) => b.damage - a.damage);
  const total = rows.reduce((sum, { damage }) => sum + damage, 0) || 1;
  return (
    <ul class="damage-chart">
      {rows.map(({ name, icon, tone, damage }) => (
        <li key={name} class={tone}>
          <Icon path={icon} />
          <span>{name}</span>
          <small>{compact(damage)}</small>
          <b>{percent(damage / total)}</b>
          <Bar share={damage / (rows[0].damage || 1)} />
        </li>
      ))}
    </ul>
  );
}

export function RunCharts({ run }: { readonly run: Run }): VNode {
  const { killHistory, kills } = run.stats;
  const earlier = killHistory.slice(0, Math.ceil(run.seconds / KILL_SAMPLE_SECONDS));
  return (
    <>
      <section>
        <h2 class="caption">Damage by weapon</h2>
        <DamageChart run={run} />
      </section>
      <section>
        <h2 class="caption">Kills over time</h2>
        <TimeChart
          label={`Kills rose to ${whole(kills)} in ${clock(run.seconds)}`}
          seconds={[...earlier.map((_, index) => index * KILL_SAMPLE_SECONDS), run.seconds]}
          values={[...earlier, kills]}
        />
      </section>
    </>
  );
}
