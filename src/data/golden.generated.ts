// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '0c8f95dc',
  lane: '05251084',
  siege: '33ea428e',
};
