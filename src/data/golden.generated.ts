// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '08c23ac4',
  lane: '5c4befb5',
  siege: '6c099186',
  colony: '5afc87de',
};
