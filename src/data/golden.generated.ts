// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'cdf3abe3',
  lane: 'bb9cd1d8',
  siege: '2fdfd779',
};
