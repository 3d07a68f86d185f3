// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '146fb9fd',
  lane: 'c3103db5',
  siege: 'cf0d5cb4',
  colony: '5afc87de',
};
