// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'ad152823',
  lane: '7ddbc234',
  siege: '57c33fb4',
  colony: '4da53172',
};
