// DNA as a heat-map: a row for each caste, and a square for how it feels about each caste of either side.

import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { GENE_EDITING, OUTLINED_MOVE } from '../../data/colony-screens.ts';
import { CASTES } from '../../data/dna.ts';
import { describeGene, signed } from '../../genome/changes.ts';
import { ALL_CASTES, activeLoci, type Dna, geneIndex, type Locus, toggleCaste, withGene } from '../../genome/dna.ts';
import { isDirection } from '../../platform/input/bindings.ts';
import { Slider } from '../kit/fields.tsx';
import { STEPS, useGrab } from './grab.ts';
import { CasteMark, type GameProps } from './parts.tsx';

const HALVES = [
  ['own', 'Toward its own'],
  ['enemy', 'Toward the enemy'],
] as const;

const isActive = ({ castes }: Dna, { feeler, toward, felt }: Locus): boolean =>
  castes.includes(feeler) && (toward === 'enemy' || castes.includes(felt));

/** Without its leading zero, to fit a phone. */
const brief = (gene: number): string =>
  gene === 0 ? '0' : signed(gene).replace(/0\.|\.00/, (it) => (it === '0.' ? '.' : ''));

const heat = (gene: number): Record<string, string> => ({
  backgroundColor: `rgba(var(${gene < 0 ? '--repel' : '--attract'}), ${Math.abs(gene) ** 0.7})`,
});

interface GridProps extends GameProps {
  readonly dna: Dna;
  /** The side that the DNA is drawn as. */
  readonly species: number;
  /** A plain label, if it is left out. */
  readonly rowHead?: (caste: number, name: ComponentChildren) => VNode;
  readonly square: (locus: Locus, gene: number) => VNode;
}

function Grid({ game, dna, species, rowHead, square }: GridProps): VNode {
  const name = (caste: number): VNode => (
    <>
      <CasteMark game={game} species={species} caste={caste} />
      {CASTES[caste].name}
    </>
  );
  const label = (caste: number): VNode => (
    <span key={CASTES[caste].name} class="row-head" data-fielded={dna.castes.includes(caste)}>
      {name(caste)}
    </span>
  );
  // Each half has its own row heads, for screens on which one goes under the other.
  return (
    <div class="heat-map">
      {HALVES.map(([toward, caption]) => (
        <div key={toward} class={`toward-${toward}`}>
          <span class="caption">{caption}</span>
          {ALL_CASTES.map((felt) => (
            <span key={`head ${felt}`} class="column-head" title={CASTES[felt].name}>
              <CasteMark game={game} species={toward === 'own' ? species : 1 - species} caste={felt} />
            </span>
          ))}
          {ALL_CASTES.flatMap((feeler) => [
            toward === 'own' && rowHead ? rowHead(feeler, name(feeler)) : label(feeler),
            ...ALL_CASTES.map((felt) => {
              const locus = { feeler, toward, felt };
              const index = geneIndex(locus);
              return isActive(dna, locus) ? square(locus, dna.genes[index]) : <span key={index} class="gene dormant" />;
            }),
          ])}
        </div>
      ))}
    </div>
  );
}

/** For reading only. Genes that have moved far since `before` are outlined. */
export function HeatMap({
  game,
  dna,
  species,
  before,
}: GameProps & { dna: Dna; species: number; before?: Dna }): VNode {
  const square = (locus: Locus, gene: number): VNode => {
    const index = geneIndex(locus);
    const moved = before && Math.abs(gene - before.genes[index]) >= OUTLINED_MOVE;
    const label = `${describeGene(locus, gene)}: ${signed(gene)}${moved ? `, was ${signed(before.genes[index])}` : ''}`;
    return (
      <span
        key={index}
        class={moved ? 'gene moved' : 'gene'}
        style={heat(gene)}
        role="img"
        aria-label={label}
        title={label}
      >
        {brief(gene)}
      </span>
    );
  };
  return <Grid game={game} dna={dna} species={species} square={square} />;
}

/** A square is dragged by a pointer; pressed by a key or a pad, it takes the directions until it is pressed again. */
export function GeneEditor({ game }: GameProps): VNode {
  const { lab } = game;
  const { dna } = lab.choices;
  const [chosen, setChosen] = useState<Locus>();
  const [grabbed, setGrabbed] = useState(false);
  const drag = useRef<{ along: number; gene: number }>(undefined);
  // Each press of a pointer, and each move of the focus, begins a new step of the history.
  const gesture = useRef({});
  const beginGesture = (): void => {
    gesture.current = {};
  };
  const locus = chosen && isActive(dna, chosen) ? chosen : activeLoci(dna)[0];
  const gene = dna.genes[geneIndex(locus)];
  const set = (edited: Locus, value: number): void =>
    lab.edit(withGene(lab.choices.dna, edited, value), gesture.current);

  useGrab(grabbed, (action) => {
    if (action === 'back' || action === 'pause') setGrabbed(false);
    else if (!isDirection(action)) return false;
    else
      set(locus, lab.choices.dna.genes[geneIndex(locus)] + GENE_EDITING.step * (STEPS[action][0] - STEPS[action][1]));
    return true;
  });

  // A finger's up and down belong to scrolling.
  const alongOf = ({ clientX, clientY, pointerType }: PointerEvent): number =>
    pointerType === 'mouse' ? clientX - clientY : clientX;

  const square = (own: Locus, value: number): VNode => {
    const isChosen = geneIndex(own) === geneIndex(locus);
    const press = (event: TargetedPointerEvent<HTMLElement>): void => {
      drag.current = { along: alongOf(event), gene: value };
      event.currentTarget.setPointerCapture(event.pointerId);
      setChosen(own);
    };
    const move = (event: PointerEvent): void => {
      if (!drag.current) return;
      const steps = Math.trunc((alongOf(event) - drag.current.along) / GENE_EDITING.dragPixels / GENE_EDITING.step);
      set(own, drag.current.gene + steps * GENE_EDITING.step);
    };
    return (
      <button
        key={geneIndex(own)}
        type="button"
        class={isChosen ? 'gene chosen' : 'gene'}
        style={heat(value)}
        aria-label={`${describeGene(own, value)}: ${brief(value)}`}
        aria-pressed={isChosen && grabbed}
        onFocus={() => setChosen(own)}
        onBlur={() => setGrabbed(false)}
        onClick={({ detail }) => {
          beginGesture();
          setGrabbed(detail === 0 && !grabbed);
        }}
        onPointerDown={press}
        onPointerMove={move}
        onLostPointerCapture={() => {
          drag.current = undefined;
        }}
      >
        {brief(value)}
      </button>
    );
  };

  const rowHead = (caste: number, name: ComponentChildren): VNode => {
    const toggle = (): void => {
      const toggled = toggleCaste(dna, caste);
      if (toggled === dna) game.host.notices.post('castes', 'A colony needs at least two castes.', 'news');
      else lab.edit(toggled);
    };
    const fielded = dna.castes.includes(caste);
    return (
      <button
        key={CASTES[caste].name}
        type="button"
        class="row-head"
        role="switch"
        aria-checked={fielded}
        data-fielded={fielded}
        title={CASTES[caste].blurb}
        onClick={toggle}
      >
        {name}
      </button>
    );
  };

  const note = grabbed ? 'Left and right change it. Press again to let go.' : CASTES[locus.feeler].blurb;
  return (
    <div class="gene-editor" onPointerDownCapture={beginGesture} onFocusCapture={beginGesture}>
      <Grid game={game} dna={dna} species={0} rowHead={rowHead} square={square} />
      <div class="gene-slider">
        <Slider
          {...{ label: describeGene(locus, gene), note, value: gene, show: signed }}
          {...{ min: -1, max: 1, step: GENE_EDITING.step }}
          onChange={(value) => set(locus, value)}
        />
      </div>
    </div>
  );
}
