// What a colony's DNA is made of, and how it is bred. Lane and Siege use this much of Colony, and download no more.

export const DNA_NAME_LENGTH = 24;

/** Each caste preys on one other, in a ring, so every colony has a counter and it matters who chases whom. */
export const CASTES = [
  { name: 'worker', attack: 9, support: 10, agility: 1, prey: 2, blurb: 'Sound at everything. Digs out guards.' },
  { name: 'soldier', attack: 11, support: 7, agility: 0.85, prey: 0, blurb: 'Fierce but brittle. Cuts down workers.' },
  { name: 'guard', attack: 6, support: 12, agility: 0.7, prey: 3, blurb: 'Steadies its own, slowly. Traps scouts.' },
  { name: 'scout', attack: 9, support: 9, agility: 1.5, prey: 1, blurb: 'Fast and slight. Outflanks soldiers.' },
] as const;

/** Inside this distance everything repels, whatever its genes, up to this hard. */
export const CORE = { radius: 12, repulsion: 2 } as const;

export const BREEDING = {
  /** The share of a generation that survives unchanged, and from which parents are drawn. */
  elite: 0.25,
  /** The chance that a child has two parents. */
  crossing: 0.5,
  /** The chance that a gene mutates, and at full strength that the castes change. */
  geneRate: 0.5,
  casteRate: 0.9,
  /** At full strength, the chance that a child of a search moves along the food chain. */
  turnRate: 0.3,
  /** What the mutation strength is multiplied by in each generation. */
  cooling: 0.93,
  /** Genes are kept to this many steps a unit, so that a share code holds them exactly. */
  geneSteps: 100,
} as const;

/** The genes of a caste that is not fielded. */
export const DORMANT = [0, 0, 0, 0, 0, 0, 0, 0];

/** The ally of a player who has chosen none. */
export const DEFAULT_COLONY = {
  name: 'Cells',
  castes: [0, 1, 2],
  genes: [
    [0.25, 0.05, 0.6, 0, 0.2, -0.2, 0.3, 0.2],
    [0.35, -0.1, 0.25, 0, 0.4, 0.2, 0.4, 0.4],
    [0.2, -0.05, 0.9, 0, 0.1, -0.2, 0.2, 0.2],
    DORMANT,
  ].flat(),
};
