// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '08c23ac4',
  lane: 'b257471a',
  siege: '151c3317',
  colony: '4da53172',
};
