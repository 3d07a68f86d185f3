// Closes the tick, a thread a tile: measures the crowd, settles the darts and frees the heavies' claims.

fn settleDart(shape: Shape) {
  if (shape.kind != SHAPE_KIND.dart) { return; }
  let slot = u32(shape.slot);
  let bestOffer = atomicLoad(&io.$.tally.dartOffers[slot]);
  io.$.tally.darts[slot] = u32(rules.nextDartState(shape, f32(io.$.tally.darts[slot]), f32(bestOffer)));
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn report(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= TILE_COUNT) { return; }
  if (io.$.tick.census == 1) { measureCrowd(thread.x); }
  if (io.$.tick.binning == 1) { io.$.claims[thread.x] = 0; }
  if (thread.x < io.$.tick.shapeCount) { settleDart(io.$.orders.shapes[thread.x]); }
}
