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

export const DIFFICULTIES: readonly Difficulty[] = [
  { name: 'Sunlit', toughness: 0.8, flow: 0.85, sting: 0.7, geneBudget: 1.2 },
  { name: 'Twilight', toughness: 1, flow: 1, sting: 1, geneBudget: 1.6 },
  { name: 'Midnight', toughness: 1.2, flow: 1.1, sting: 1.15, geneBudget: 1.9 },
  { name: 'Abyss', toughness: 1.45, flow: 1.2, sting: 1.3, geneBudget: 2.2 },
  { name: 'Hadal', toughness: 1.8, flow: 1.3, sting: 1.5, geneBudget: 2.6 },
];

export const USUAL_DIFFICULTY = 1;
