// Appends this tick's new fodder after the slots in use. What would pass the swarm size is refused.

@compute @workgroup_size(1)
fn admit() {
  let gone = atomicLoad(&io.$.tally.totals[TOTAL.fodderKills]) + atomicLoad(&io.$.tally.totals[TOTAL.escaped]);
  let live = atomicLoad(&io.$.tally.totals[TOTAL.spawned]) - gone;
  let granted = min(io.$.tick.spawnCount, io.$.tick.size - live);
  atomicAdd(&io.$.tally.totals[TOTAL.asked], io.$.tick.spawnCount);
  atomicAdd(&io.$.tally.totals[TOTAL.spawned], granted);
  io.$.slots.firstNew = io.$.slots.used;
  io.$.slots.used += granted;
  atomicStore(&io.$.tally.readings[READING.slotsUsed], io.$.slots.used);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn spawn(@builtin(global_invocation_id) thread: vec3u) {
  let slot = io.$.slots.firstNew + thread.x;
  if (slot >= io.$.slots.used) { return; }

  var which = 0u;
  while (which + 1 < io.$.tick.patchCount && u32(io.$.orders.patches[which + 1].first) <= thread.x) { which++; }
  let source = io.$.orders.patches[which];

  var body: Body;
  body.speed = FODDER_SPEEDS[u32(source.kind)];
  rules.hatch(&body, source, f32(thread.x) - source.first, io.$.tick.scene);
  io.$.fodder[slot] = packFodder(body);
}
