// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: '63e5be13',
  siege: '62235d39',
  colony: '5afc87de',
};
