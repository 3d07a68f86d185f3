// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'ad152823',
  lane: '5c7aab6a',
  siege: '6aedbf66',
  colony: '00742eae',
};
