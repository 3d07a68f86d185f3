// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '78c07044',
  lane: '0299663b',
  siege: '5e9e5a66',
  colony: '97e98f00',
};
