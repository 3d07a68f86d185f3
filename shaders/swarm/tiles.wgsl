// The coarse grid. Its TypeScript twin is src/swarm/grids.ts.

fn clampTile(place: vec2i) -> vec2i {
  return clamp(place, vec2i(0), vec2i(TILE_COLUMNS, TILE_ROWS) - 1);
}

// Scaling by a power of two is exact, so every pass puts a position in the same tile.
fn tilePlace(position: vec2f) -> vec2i {
  return clampTile(whole2(floor(position * (1.0 / TILE))) + MARGIN / TILE);
}

fn tileIndex(place: vec2i) -> i32 {
  return place.y * TILE_COLUMNS + place.x;
}

fn tileOf(body: Body) -> i32 {
  return tileIndex(tilePlace(vec2f(body.x, body.y)));
}
