// The grid of src/colony/habitat.ts.

// One multiplication, which no compiler can fuse, so that every pass finds the same cell.
fn cellAt(place: vec2f) -> u32 {
  let cell = vec2u(place * io.$.grid.cellsPerPixel) + LAYOUT.cellsPerReach;
  return cell.y * io.$.grid.columns + cell.x;
}
