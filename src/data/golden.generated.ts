// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '146fb9fd',
  lane: '7c2252bd',
  siege: '8f2afb82',
  colony: '5afc87de',
};
