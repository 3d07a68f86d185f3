// The HUD's notice of a champion: its name, what it does and what beats it, and then a reminder of its queen.
import type { VNode } from 'preact';
import { CHAMPION_NEWS_SECONDS } from '../../data/hints.ts';
import { TICK_RATE } from '../../data/world.ts';
import { listTraits, strainName } from '../../game/nemesis-text.ts';
import type { Run } from '../../game/run.ts';
import { Advice } from '../strains.tsx';
import { useWatched } from './live.tsx';

export function ChampionNews({ run }: { readonly run: Run }): VNode {
  const { nemesis } = run;
  const champion = useWatched(() => (nemesis.champion?.fate === 'alive' ? nemesis.champion : undefined));
  const fresh = useWatched(() => run.clock - (nemesis.champion?.clock ?? 0) < CHAMPION_NEWS_SECONDS * TICK_RATE);
  const returns = run.choices.returning && nemesis.champions.length === 1;
  return (
    <div class="nemesis-news" role="status">
      {champion && (
        <p class="plate">
          <span class="caption">
            {strainName(champion.traits)} {fresh && (returns ? 'returns' : 'has come')}
          </span>{' '}
          {fresh ? listTraits(champion.traits) : 'Kill the queen to steal a gene.'}
          {fresh && <Advice traits={champion.traits} />}
        </p>
      )}
    </div>
  );
}
