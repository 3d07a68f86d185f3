// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '5b09fd07',
  lane: 'a7d79873',
  siege: '45c89b33',
  colony: '5afc87de',
};
