// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'b32960c5',
  lane: '536ee6b8',
  siege: 'a2aa01de',
  colony: '5afc87de',
};
