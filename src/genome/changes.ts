// Which genes moved between two genomes, in figures and in words.

import { EXPLAINING } from '../data/colony-play.ts';
import { CASTES } from '../data/dna.ts';
import { ALL_CASTES, activeLoci, type Dna, geneIndex, type Locus, toggleCaste, withGene } from './dna.ts';

export type Change =
  | { readonly kind: 'gene'; readonly locus: Locus; readonly from: number; readonly to: number }
  | { readonly kind: 'caste'; readonly caste: number; readonly fielded: boolean };

/** Castes gained and lost, and then the genes that act and have moved, furthest first. */
export function changesBetween(before: Dna, after: Dna, enemyCastes = ALL_CASTES): Change[] {
  const castes = ALL_CASTES.filter((caste) => before.castes.includes(caste) !== after.castes.includes(caste));
  const genes = activeLoci(after, enemyCastes)
    .map((locus) => ({ locus, from: before.genes[geneIndex(locus)], to: after.genes[geneIndex(locus)] }))
    .filter(({ from, to }) => Math.abs(to - from) >= EXPLAINING.leastChange)
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from));
  return [
    ...castes.map((caste): Change => ({ kind: 'caste', caste, fielded: after.castes.includes(caste) })),
    ...genes.map((gene): Change => ({ kind: 'gene', ...gene })),
  ];
}

/** The same DNA, if undoing the change would leave too few castes. */
export function undoChange(dna: Dna, change: Change): Dna {
  return change.kind === 'gene' ? withGene(dna, change.locus, change.from) : toggleCaste(dna, change.caste);
}

const plural = (caste: number): string => `${CASTES[caste].name}s`;
const leaning = (gene: number): number => (Math.abs(gene) < EXPLAINING.indifference ? 0 : Math.sign(gene));
export const signed = (gene: number): string => `${gene < 0 ? '−' : '+'}${Math.abs(gene).toFixed(2)}`;

/** By leaning, from repelled to drawn. */
const VERBS = { own: ['shun', 'ignore', 'cling to'], enemy: ['flee', 'ignore', 'chase'] } as const;

function phrase(locus: Locus, gene: number): { subject: string; deed: string } {
  const subject = plural(locus.feeler).replace(/^./, (initial) => initial.toUpperCase());
  const others = locus.toward === 'enemy' ? 'enemy' : 'their own';
  const object =
    locus.toward === 'own' && locus.felt === locus.feeler ? 'each other' : `${others} ${plural(locus.felt)}`;
  return { subject, deed: `${VERBS[locus.toward][leaning(gene) + 1]} ${object}` };
}

/** For example: “Soldiers chase enemy guards”. */
export function describeGene(locus: Locus, gene: number): string {
  const { subject, deed } = phrase(locus, gene);
  return `${subject} ${deed}`;
}

/** For example: “Soldiers now chase enemy guards (−0.30 → +0.80)”. */
export function describeChange(change: Change): string {
  if (change.kind === 'caste') return `${change.fielded ? 'Now fields' : 'No longer fields'} ${plural(change.caste)}`;
  const { locus, from, to } = change;
  const { subject, deed } = phrase(locus, to);
  const figures = `(${signed(from)} → ${signed(to)})`;
  if (leaning(from) !== leaning(to)) return `${subject} now ${deed} ${figures}`;
  if (leaning(to) === 0) return `${subject} still ${deed} ${figures}`;
  return `${subject} ${deed} ${Math.abs(to) > Math.abs(from) ? 'harder' : 'less'} ${figures}`;
}
