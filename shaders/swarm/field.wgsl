// Turns the heads counted in each tile into the smooth density and slope that the next tick steers by.

fn headsAt(place: vec2i) -> f32 {
  return f32(atomicLoad(&io.$.tally.heads[tileIndex(clampTile(place))]));
}

fn headsInRow(place: vec2i) -> vec3f {
  return vec3f(headsAt(place - vec2i(1, 0)), headsAt(place), headsAt(place + vec2i(1, 0)));
}

fn measureCrowd(tile: u32) {
  let place = vec2i(vec2u(tile % TILE_COLUMNS, tile / TILE_COLUMNS));
  let above = headsInRow(place - vec2i(0, 1));
  let below = headsInRow(place + vec2i(0, 1));
  let columns = above + 2 * headsInRow(place) + below;
  let blur = vec3f(1, 2, 1);
  var crowd = io.$.crowds[tile];
  rules.smoothCrowd(&crowd, dot(columns, blur), columns.z - columns.x, dot(below - above, blur), io.$.tick.scene);
  io.$.crowds[tile] = crowd;
}
