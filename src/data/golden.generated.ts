// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '944ac194',
  lane: 'f9b979c5',
  siege: 'a5e5f3bb',
  colony: '5afc87de',
};
