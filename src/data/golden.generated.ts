// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'b32960c5',
  lane: 'b4e9b1d7',
  siege: '5deda88b',
  colony: '5afc87de',
};
