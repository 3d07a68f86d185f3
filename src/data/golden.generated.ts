// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '1e69130a',
  lane: '4433aeb6',
  siege: '9d0f093f',
  colony: '5afc87de',
};
