// Now and then, a counting sort by tile closes the gaps that deaths left and puts neighbours in neighbouring slots, so
// that the threads of a warp read the same cells and test the same shapes. The counts are last tick's heads. The order
// within a tile depends on thread order, which is why no rule may depend on an enemy's slot.

const TILES_PER_THREAD = (TILE_COUNT + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE;
// Embers go after all the living, where any that do not fit are dropped.
const EMBER_BIN = TILE_COUNT;

var<workgroup> chunkSums: array<u32, WORKGROUP_SIZE>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn scan(@builtin(local_invocation_index) chunk: u32) {
  let first = chunk * TILES_PER_THREAD;
  let end = min(first + TILES_PER_THREAD, TILE_COUNT);
  var sum = 0u;
  for (var tile = first; tile < end; tile++) { sum += atomicLoad(&io.$.tally.heads[tile]); }
  chunkSums[chunk] = sum;
  workgroupBarrier();

  var start = 0u;
  for (var earlier = 0u; earlier < chunk; earlier++) { start += chunkSums[earlier]; }
  for (var tile = first; tile < end; tile++) {
    atomicStore(&io.$.cursors[tile], start);
    start += atomicLoad(&io.$.tally.heads[tile]);
  }
  if (chunk == WORKGROUP_SIZE - 1) { atomicStore(&io.$.cursors[EMBER_BIN], start); }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= io.$.slots.used) { return; }
  let record = io.$.fodder[thread.x];
  if (isEmpty(record)) { return; }
  let body = unpackFodder(record);
  let slot = atomicAdd(&io.$.cursors[select(tileOf(body), EMBER_BIN, body.motion == MOTION.ember)], 1);
  if (slot < io.$.orders.size) { io.$.sorted[slot] = record; }
}

@compute @workgroup_size(1)
fn settle() {
  io.$.slots.used = min(atomicLoad(&io.$.cursors[EMBER_BIN]), io.$.orders.size);
}
