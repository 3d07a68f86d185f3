// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '08c23ac4',
  lane: '7b228cc1',
  siege: '189c0286',
  colony: '4da53172',
};
