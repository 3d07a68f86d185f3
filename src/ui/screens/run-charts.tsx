// The end screen's charts: damage by weapon, and kills over time.
import '../styles/charts.css';
import type { VNode } from 'preact';
import { SOURCE_IDS } from '../../game/build.ts';
import type { Run } from '../../game/run.ts';
import { KILL_SAMPLE_SECONDS } from '../../game/stats.ts';
import { clock, compact, percent, whole } from '../format.ts';
import { Icon } from '../kit/icon.tsx';
import { Bar } from '../kit/readouts.tsx';
import { TimeChart } from '../kit/time-chart.tsx';
import { lookOfSource } from '../sources.ts';

function DamageChart({ run }: { readonly run: Run }): VNode {
  const [{ build, damageDealt }] = run.ships;
  const rows = SOURCE_IDS.filter((id) => damageDealt[id] > 0 || build.weaponsHeld.some((weapon) => weapon.id === id))
    .map((id) => ({ ...lookOfSource(id, build), damage: damageDealt[id] }))
    .sort((a, b) => b.damage - a.damage);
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
