// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'b32960c5',
  lane: 'faf3e2bb',
  siege: '9a95a508',
  colony: '5afc87de',
};
