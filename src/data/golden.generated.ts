// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'ad152823',
  lane: '707254ca',
  siege: 'abe18c30',
  colony: '4da53172',
};
