// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '08c23ac4',
  lane: 'f97e519f',
  siege: 'e3e0d56c',
  colony: '5afc87de',
};
