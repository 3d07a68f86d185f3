// Now and then, a counting sort by tile closes the gaps that deaths left and puts neighbours in neighbouring slots, so
// that the threads of a warp read the same cells and test the same shapes. The order within a tile depends on thread
// order, which is why no rule may depend on an enemy's slot.

// Within a tile each kind has a bin, since a kind keeps together as it swims. Bearers, which do more than the rest, are
// kept apart from them. Embers go after all the living, where any that do not fit are dropped.
const FIRST_BEARER_BIN = TILE_COUNT * FODDER_KINDS;
const EMBER_BIN = FIRST_BEARER_BIN + TILE_COUNT;
const BINS_PER_THREAD = EMBER_BIN / WORKGROUP_SIZE + 1;

var<workgroup> chunkSums: array<u32, WORKGROUP_SIZE>;

// Adds the enemy in a slot to its bin's cursor, and returns the cursor as it was.
fn takePlace(record: vec4u) -> u32 {
  let body = unpackFodder(record);
  let tile = tileOf(body);
  let bin = select(tile * FODDER_KINDS + whole(body.kind), FIRST_BEARER_BIN + tile, body.bearer == 1);
  return atomicAdd(&io.$.cursors[select(bin, EMBER_BIN, body.motion == MOTION.ember)], 1);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn count(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= io.$.slots.used) { return; }
  let record = io.$.fodder[thread.x];
  if (!isEmpty(record)) { takePlace(record); }
}

// Turns each bin's count into its first slot.
@compute @workgroup_size(WORKGROUP_SIZE)
fn scan(@builtin(local_invocation_index) chunk: u32) {
  let first = chunk * BINS_PER_THREAD;
  let end = min(first + BINS_PER_THREAD, EMBER_BIN + 1);
  var sum = 0u;
  for (var bin = first; bin < end; bin++) { sum += atomicLoad(&io.$.cursors[bin]); }
  chunkSums[chunk] = sum;
  workgroupBarrier();

  var start = 0u;
  for (var earlier = 0u; earlier < chunk; earlier++) { start += chunkSums[earlier]; }
  for (var bin = first; bin < end; bin++) { start += atomicExchange(&io.$.cursors[bin], start); }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= io.$.slots.used) { return; }
  let record = io.$.fodder[thread.x];
  if (isEmpty(record)) { return; }
  let slot = takePlace(record);
  if (slot < io.$.tick.size) { io.$.sorted[slot] = record; }
}

// Embers also give way to this tick's spawns, which may be more than the slack holds.
@compute @workgroup_size(1)
fn settle() {
  let living = atomicLoad(&io.$.cursors[EMBER_BIN - 1]);
  let room = io.$.tick.size - min(io.$.tick.spawnCount, io.$.tick.size);
  io.$.slots.used = min(atomicLoad(&io.$.cursors[EMBER_BIN]), max(living, room));
}
