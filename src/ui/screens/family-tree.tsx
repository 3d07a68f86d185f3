// The Nemesis's family tree: a column a generation, which wraps like a stave when there are too many for one row.
import type { VNode } from 'preact';
import { STRAINS, TRAITS } from '../../data/nemesis.ts';
import type { Champion, Generation, Nemesis, StrainRecord } from '../../game/nemesis.ts';
import { listTraits, strainName } from '../../game/nemesis-text.ts';
import { strainColour } from '../../render/creature-looks.ts';
import { cssColour, percent } from '../format.ts';
import { Champions, Strains } from '../strains.tsx';

/** Where in its column a strain sits, and where the lines from its parents level out, in hundredths. */
const STRAIN_AT = 84;
const LEVEL_AT = 46;
/** In rem, from the least fit of a generation to the fittest. Shares differ too little to draw to scale. */
const SIZE = { least: 0.55, most: 1.1 };

/** For each generation, the strains from which the last one descends. */
function ancestorsOf(generations: readonly Generation[]): Set<number>[] {
  const ancestors = [new Set(generations[generations.length - 1].keys())];
  for (let age = generations.length - 1; age > 0; age--) {
    ancestors.unshift(new Set([...ancestors[0]].flatMap((index) => generations[age][index].parents)));
  }
  return ancestors;
}

function describe({ traits, mutation, fitness, parents }: StrainRecord, index: number): string {
  const from = parents.map((parent) => parent + 1).join(' and ');
  return [
    `Strain ${index + 1}: ${listTraits(traits)}`,
    mutation && `child of ${from}, new in ${TRAITS[mutation].name.toLowerCase()}`,
    fitness !== undefined && `fitness ${percent(fitness)}`,
  ]
    .filter(Boolean)
    .join('; ');
}

interface ColumnProps {
  readonly generations: readonly Generation[];
  readonly age: number;
  readonly ancestors: ReadonlySet<number>;
  /** The one that was chosen from this generation. */
  readonly champion?: Champion;
}

function Column({ generations, age, ancestors, champion }: ColumnProps): VNode {
  const strains = generations[age];
  const next: Generation | undefined = generations[age + 1];
  const best = Math.max(...strains.map(({ fitness = 0 }) => fitness));
  const worst = Math.min(...strains.map(({ fitness = 0 }) => fitness));
  const colourOf = ({ traits }: StrainRecord): string => cssColour(strainColour(traits));
  const linesOf = ({ parents }: StrainRecord, index: number): string =>
    parents
      .map(
        (parent) => `M0 ${parent}C${LEVEL_AT / 2} ${parent} ${LEVEL_AT / 2} ${index} ${LEVEL_AT} ${index}H${STRAIN_AT}`,
      )
      .join('') + (next?.some(({ parents }) => parents.includes(index)) ? `M${STRAIN_AT} ${index}H100` : '');
  return (
    <li>
      <div role="img" aria-label={`Generation ${age + 1}. ${strains.map(describe).join('. ')}`}>
        <svg viewBox={`0 -0.5 100 ${STRAINS}`} preserveAspectRatio="none" aria-hidden="true">
          {strains.map((strain, index) => (
            <path
              key={index}
              class={ancestors.has(index) ? undefined : 'extinct'}
              stroke={colourOf(strain)}
              d={linesOf(strain, index)}
            />
          ))}
        </svg>
        {strains.map((strain, index) => {
          const { mutation, fitness = 0 } = strain;
          const standing = best > worst ? (fitness - worst) / (best - worst) : 0.5;
          const size = SIZE.least + (SIZE.most - SIZE.least) * standing;
          return (
            <p
              key={index}
              class={ancestors.has(index) ? undefined : 'extinct'}
              title={describe(strain, index)}
              style={{ '--tone': colourOf(strain), '--size': `${size.toFixed(2)}rem` }}
            >
              {mutation && next && ancestors.has(index) && <small>{TRAITS[mutation].name}</small>}
              <i class={strain.fitness === best ? 'strain fittest' : 'strain'} />
            </p>
          );
        })}
      </div>
      <span class="caption">{champion ? <b>♛ {strainName(champion.traits)}</b> : age + 1}</span>
    </li>
  );
}

export function FamilyTree({ nemesis }: { readonly nemesis: Nemesis }): VNode {
  const { generations, champions } = nemesis;
  const ancestors = ancestorsOf(generations);
  return (
    <section class="family">
      <header>
        <h2 class="caption">The Nemesis</h2>
        <p>
          {generations.length > 1
            ? 'Larger is fitter. Ringed: the fittest. Named: a new trait that lasted. ♛: a champion.'
            : 'It had no time to breed: its fittest strains do twice a minute.'}
        </p>
      </header>
      {generations.length > 1 && (
        <ol class="tree" style={{ '--generations': generations.length }}>
          {generations.map((_, age) => (
            <Column
              key={age}
              generations={generations}
              age={age}
              ancestors={ancestors[age]}
              champion={champions.find((champion) => champion.age === age)}
            />
          ))}
        </ol>
      )}
      <Strains generation={generations[generations.length - 1]} />
      <Champions champions={champions} />
    </section>
  );
}
