// Turns the enemies counted in each tile into the smooth density and slope that the next tick steers by, and gathers
// the signals that were sent to it.

fn densityAt(place: vec2i) -> i32 {
  let held = clamp(place, vec2i(0), vec2i(TILE_COLUMNS, TILE_ROWS) - 1);
  return rules.densityOf(atomicLoad(&io.$.tally.tileCounts[held.y * TILE_COLUMNS + held.x]), io.$.tick.scene);
}

fn densitiesInRow(place: vec2i) -> vec3i {
  return vec3i(densityAt(place - vec2i(1, 0)), densityAt(place), densityAt(place + vec2i(1, 0)));
}

fn gatherSignals(tile: i32, crowd: ptr<function, Crowd>) {
  var signals = Signals();
  for (var kind = 0; kind < SIGNAL.kinds; kind++) {
    let at = tile * SIGNAL.kinds + kind;
    let count = atomicLoad(&io.$.tally.signalCounts[at]);
    if (count == 0) { continue; }
    rules.gatherSignal(&signals, crowd, kind, count, atomicExchange(&io.$.tally.signalMarks[at], 0));
    atomicStore(&io.$.tally.signalCounts[at], 0);
  }
  if ((*crowd).signalled == 0) { signals = Signals(); }
  io.$.tiles.signals[tile] = codecs.signals.store(signals);
  if (rules.isDam(*crowd)) { atomicOr(&io.$.tally.iceTiles[tile >> 5], 1 << u32(tile & 31)); }
  if (rules.isMostlyCharmed(signals)) { atomicOr(&io.$.tally.charmedTiles[tile >> 5], 1 << u32(tile & 31)); }
}

fn measureCrowd(tile: i32) {
  let place = vec2i(tile % TILE_COLUMNS, tile / TILE_COLUMNS);
  let above = densitiesInRow(place - vec2i(0, 1));
  let below = densitiesInRow(place + vec2i(0, 1));
  let columns = above + 2 * densitiesInRow(place) + below;
  let blur = vec3i(1, 2, 1);
  var crowd = codecs.crowd.load(io.$.tiles.crowds[tile]);
  rules.smoothCrowd(&crowd, dot(columns, blur), columns.z - columns.x, dot(below - above, blur));
  gatherSignals(tile, &crowd);
  io.$.tiles.crowds[tile] = codecs.crowd.store(crowd);
}
