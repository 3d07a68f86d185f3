// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: 'd4324578',
  siege: '4e9d8c36',
  colony: '5afc87de',
};
