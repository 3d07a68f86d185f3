// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '0c8f95dc',
  lane: '5818f740',
  siege: 'b69b0b11',
};
