// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '08c23ac4',
  lane: '5cccc990',
  siege: '01a0e032',
  colony: '5afc87de',
};
