// The version of the simulation. Snapshots and replays are valid only under the one that made them, so it needs a new
// value whenever the same commands would give another run, or the fields of a run's state change.
export const RULES_VERSION = '0.2.0';
