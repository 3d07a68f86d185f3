// The Nemesis in words.
import { GENE_IDS, GENES, type GeneId, type GeneType, SELECTION } from '../data/nemesis.ts';
import type { Genes } from '../genome/genes.ts';
import { geneOf } from '../genome/strain.ts';
import { geneShift, meanGene, type Nemesis } from './nemesis.ts';

function habit(id: GeneId, value: number): string {
  const type: GeneType = GENES[id];
  return value < 0 ? (type.negative ?? type.more) : type.more;
}

/** What a strain spends most on: "swims faster". */
export function describeStrain(genes: Genes): string {
  const spent = (id: GeneId): number => Math.abs(geneOf(genes, id)) * GENES[id].cost;
  const main = GENE_IDS.reduce((most, id) => (spent(id) > spent(most) ? id : most));
  return habit(main, geneOf(genes, main));
}

/** What the last breeding changed: "The swarm swims faster, and gives up some dodging." */
export function describeChange(nemesis: Nemesis): string {
  const growth = (id: GeneId): number => geneShift(nemesis, id) * Math.sign(meanGene(nemesis.current, id));
  const [gained, ...others] = [...GENE_IDS].sort((a, b) => growth(b) - growth(a));
  // By its signed value: a swarm that hangs back less has not given up any hunger.
  const [lost] = others.sort((a, b) => geneShift(nemesis, a) - geneShift(nemesis, b));
  if (growth(gained) < SELECTION.notable) return 'The swarm breeds true.';
  return `The swarm ${habit(gained, meanGene(nemesis.current, gained))}, and gives up some ${GENES[lost].name.toLowerCase()}.`;
}
