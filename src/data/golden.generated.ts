// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '146fb9fd',
  lane: 'f63ffc1f',
  siege: 'e17637e2',
  colony: '5afc87de',
};
