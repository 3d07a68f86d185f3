// Appends this tick's new fodder after the slots in use. What would pass the swarm size is refused.

@compute @workgroup_size(1)
fn admit() {
  let scene = io.$.tick.scene;
  let granted = min(scene.spawnCount, scene.size - io.$.tally.live);
  io.$.tally.asked += scene.spawnCount;
  io.$.tally.spawned = granted;
  io.$.slots.firstNew = io.$.slots.used;
  io.$.slots.used += granted;
  io.$.tally.slotsUsed = io.$.slots.used;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn spawn(@builtin(global_invocation_id) thread: vec3u) {
  let serial = i32(thread.x);
  let slot = io.$.slots.firstNew + serial;
  if (slot >= io.$.slots.used) { return; }

  var which = 0;
  while (which + 1 < io.$.tick.scene.patchCount && io.$.orders.patches[which + 1].first <= serial) { which++; }
  let source = io.$.orders.patches[which];

  var body: Body;
  body.speed = FODDER_SPEEDS[source.kind];
  rules.hatch(&body, source, serial - source.first, io.$.tick.scene);
  placeInWater(&body);
  io.$.fodder[slot] = codecs.fodder.store(body);
}

// A snapshot leaves out the cells, since the living give them again.
@compute @workgroup_size(WORKGROUP_SIZE)
fn refillCells(@builtin(global_invocation_id) thread: vec3u) {
  if (i32(thread.x) < io.$.slots.used) { addToCell(codecs.fodder.load(io.$.fodder[thread.x])); }
}
