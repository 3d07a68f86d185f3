// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: 'a55fddb2',
  siege: 'a90a2236',
  colony: '5afc87de',
};
