// The five difficulties, named for the depths of the sea.

export interface Difficulty {
  readonly name: string;
  /** Times the health of enemies, the flow of the waves and the damage that the ship takes. */
  readonly toughness: number;
  readonly flow: number;
  readonly damage: number;
  /** How many traits each strain has, up to MOST_TRAITS. */
  readonly traits: number;
}

/** The steps are small because they compound: seekers that a build cannot quite keep up with pile up. */
export const DIFFICULTIES: readonly Difficulty[] = [
  { name: 'Sunlit', toughness: 0.8, flow: 0.85, damage: 0.7, traits: 2 },
  { name: 'Twilight', toughness: 1, flow: 1, damage: 1, traits: 2 },
  { name: 'Midnight', toughness: 1.08, flow: 1.04, damage: 1.18, traits: 2 },
  { name: 'Abyss', toughness: 1.16, flow: 1.07, damage: 1.32, traits: 3 },
  { name: 'Hadal', toughness: 1.28, flow: 1.12, damage: 1.5, traits: 3 },
];

export const USUAL_DIFFICULTY = 1;
