// Recordings: their fingerprints, their files, how many are kept, and how they are watched.

export const REPLAYS = {
  kept: 10,
  /** Sizes are in characters. */
  totalSize: 900_000,
  /** Over twenty minutes of two sticks that never rest. Of a longer recording only the result is kept. */
  runSize: 400_000,
  /** Steps between fingerprints, and at first between keyframes. */
  markEvery: 300,
  /** The most memory that a playback's keyframes take: about a dozen at 1,000,000. */
  keyframeBytes: 256 * 1024 * 1024,
  /** Four ships fill at most 26 MB in 300 minutes. */
  fileMegabytes: 32,
  /** Speed doubles up to this, and then starts again. */
  topSpeed: 8,
  /** How many steps a key or a pad moves along the timeline. */
  skipSteps: 300,
  /** A seek shows where it has got to this often. Drawing more would slow it down. */
  seekFrameMs: 200,
  /** How long a replay shows the card that was taken. */
  captionTicks: 150,
} as const;
