// The five difficulties, named for the depths of the sea.

export interface Difficulty {
  readonly name: string;
  /** Times the health of enemies, the flow of the waves and the damage that the ship takes. */
  readonly toughness: number;
  readonly flow: number;
  readonly sting: number;
  /** What each strain may spend on its genes. */
  readonly geneBudget: number;
}

/** The steps are small because they compound: seekers that a build cannot quite keep up with pile up. */
export const DIFFICULTIES: readonly Difficulty[] = [
  { name: 'Sunlit', toughness: 0.8, flow: 0.85, sting: 0.7, geneBudget: 1.2 },
  { name: 'Twilight', toughness: 1, flow: 1, sting: 1, geneBudget: 1.6 },
  { name: 'Midnight', toughness: 1.05, flow: 1.02, sting: 1.1, geneBudget: 1.7 },
  { name: 'Abyss', toughness: 1.12, flow: 1.05, sting: 1.2, geneBudget: 1.8 },
  { name: 'Hadal', toughness: 1.22, flow: 1.1, sting: 1.35, geneBudget: 2 },
];

export const USUAL_DIFFICULTY = 1;
