// Turns the enemies counted in each tile into the smooth density and slope that the next tick steers by.

fn densityAt(place: vec2i) -> i32 {
  let held = clamp(place, vec2i(0), vec2i(TILE_COLUMNS, TILE_ROWS) - 1);
  return rules.densityOf(atomicLoad(&io.$.tally.tileCounts[held.y * TILE_COLUMNS + held.x]), io.$.tick.scene);
}

fn densitiesInRow(place: vec2i) -> vec3i {
  return vec3i(densityAt(place - vec2i(1, 0)), densityAt(place), densityAt(place + vec2i(1, 0)));
}

fn measureCrowd(tile: i32) {
  let place = vec2i(tile % TILE_COLUMNS, tile / TILE_COLUMNS);
  let above = densitiesInRow(place - vec2i(0, 1));
  let below = densitiesInRow(place + vec2i(0, 1));
  let columns = above + 2 * densitiesInRow(place) + below;
  let blur = vec3i(1, 2, 1);
  var crowd = io.$.crowds[tile];
  rules.smoothCrowd(&crowd, dot(columns, blur), columns.z - columns.x, dot(below - above, blur));
  io.$.crowds[tile] = crowd;
}
