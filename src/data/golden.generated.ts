// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: '82bc05dd',
  siege: 'd6f7bc65',
  colony: '5afc87de',
};
