// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: 'b32960c5',
  lane: '57aad5ec',
  siege: 'd6ad5c03',
  colony: '5afc87de',
};
