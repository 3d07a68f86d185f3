// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: 'ecdcf7c7',
  siege: 'f98013a4',
  colony: '5afc87de',
};
