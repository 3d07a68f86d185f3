// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: 'c386d6f0',
  siege: '9a16b35c',
  colony: '5afc87de',
};
