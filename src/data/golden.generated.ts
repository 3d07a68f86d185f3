// Written by `npm run golden -- --write`. Every device must reach these hashes.
export const GOLDEN_HASHES = {
  startUp: '4fa1a753',
  lane: '9ec7de13',
  siege: '44aa15c4',
  colony: '5afc87de',
};
