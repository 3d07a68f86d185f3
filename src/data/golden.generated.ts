// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '08c23ac4',
  lane: 'ab116d99',
  siege: 'e347084b',
  colony: '5afc87de',
};
