// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'cdf3abe3',
  lane: '6ca54861',
  siege: '0f18667f',
};
