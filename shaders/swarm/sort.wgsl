// Now and then, a counting sort by tile closes the gaps that deaths left and puts neighbours in neighbouring slots, so
// that the threads of a warp read the same cells and test the same shapes. The order within a tile depends on thread
// order, which is why no rule may depend on an enemy's slot.

// Within a tile kinds have bins, since a kind keeps together as it swims. Proxies, which do more than the rest, are
// kept apart from them. Sparks go after all the living, where any that do not fit are dropped.
const FIRST_PROXY_BIN = TILE_COUNT * KIND_BINS;
const SPARK_BIN = FIRST_PROXY_BIN + TILE_COUNT;
const BINS_PER_THREAD = SPARK_BIN / WORKGROUP_SIZE + 1;

var<workgroup> chunkSums: array<i32, WORKGROUP_SIZE>;

// Adds the enemy to its bin's cursor, and returns the cursor as it was.
fn takePlace(body: Body) -> i32 {
  let tile = rules.tileOf(body.x, body.y);
  let bin = select(tile * KIND_BINS + body.kind % KIND_BINS, FIRST_PROXY_BIN + tile, body.proxy == 1);
  return atomicAdd(&io.$.cursors[select(bin, SPARK_BIN, body.motion == MOTION.spark)], 1);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn count(@builtin(global_invocation_id) thread: vec3u) {
  if (i32(thread.x) >= io.$.slots.used) { return; }
  let body = codecs.fodder.load(io.$.fodder[thread.x]);
  if (body.health > 0) { takePlace(body); }
}

// Turns each bin's count into its first slot.
@compute @workgroup_size(WORKGROUP_SIZE)
fn scan(@builtin(local_invocation_index) chunk: u32) {
  let first = chunk * BINS_PER_THREAD;
  let end = min(first + BINS_PER_THREAD, SPARK_BIN + 1);
  var sum = 0;
  for (var bin = first; bin < end; bin++) { sum += atomicLoad(&io.$.cursors[bin]); }
  chunkSums[chunk] = sum;
  workgroupBarrier();

  var start = 0;
  for (var earlier = 0u; earlier < chunk; earlier++) { start += chunkSums[earlier]; }
  for (var bin = first; bin < end; bin++) { start += atomicExchange(&io.$.cursors[bin], start); }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
  if (i32(thread.x) >= io.$.slots.used) { return; }
  let record = io.$.fodder[thread.x];
  let body = codecs.fodder.load(record);
  if (body.health == 0) { return; }
  let slot = takePlace(body);
  if (slot < io.$.tick.scene.size) { io.$.sorted[slot] = record; }
}

// Sparks also give way to this tick's spawns, which may be more than the slack holds.
@compute @workgroup_size(1)
fn settle() {
  let living = atomicLoad(&io.$.cursors[SPARK_BIN - 1]);
  let room = max(io.$.tick.scene.size - io.$.tick.scene.spawnCount, 0);
  io.$.slots.used = min(atomicLoad(&io.$.cursors[SPARK_BIN]), max(living, room));
}
