// Closes the tick, a thread to a tile and a shape: measures the crowd, settles the darts, frees the heavies' claims and counts the living.

fn settleDart(shape: Shape) {
  if (shape.kind != SHAPE_KIND.dart) { return; }
  let bestOffer = atomicExchange(&io.$.tally.dartOffers[shape.slot], 0);
  io.$.tally.darts[shape.slot] = rules.nextDartState(shape, io.$.tally.darts[shape.slot], bestOffer);
}

fn countLiving() {
  io.$.tally.live += io.$.tally.spawned - atomicLoad(&io.$.tally.escaped);
  for (var ship = 0; ship < CAPS.ships; ship++) { io.$.tally.live -= atomicLoad(&io.$.tally.fodderKills[ship]); }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn report(@builtin(global_invocation_id) thread: vec3u) {
  let index = i32(thread.x);
  if (index < io.$.tick.scene.shapeCount) { settleDart(withImpact(index, outlineOf(index))); }
  if (index >= TILE_COUNT) { return; }
  if (io.$.tick.scene.census == 1) { measureCrowd(index); }
  if (io.$.tick.scene.binning == 1) { io.$.tiles.claims[index] = 0; }
  if (index == 0) { countLiving(); }
}
