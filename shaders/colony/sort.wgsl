// A counting sort by cell, into a copy that the next pass searches. Particles themselves keep their slots.
//
// A search reads runs of cells along rows, so only each row has to be in one piece. That spares a scan of the whole
// grid: a workgroup scans its row, and takes room for it with one atomic add. Rows, and the particles in a cell, land
// in an order that varies, which is harmless because every sum over neighbours is exact.

var<workgroup> chunkSums: array<i32, WORKGROUP_SIZE>;
var<workgroup> rowStart: i32;

fn neighbourAt(slot: u32) -> Neighbour {
  let particle = codecs.particle.load(io.$.particles[slot]);
  var neighbour = Neighbour();
  rules.appearAs(&neighbour, particle, io.$.orders.sides[particle.species].stance, i32(slot));
  return neighbour;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn count(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x == 0) { atomicStore(&io.$.placed, 0); }
  if (thread.x >= arrayLength(&io.$.particles)) { return; }
  atomicAdd(&io.$.tallies[rules.cellOf(neighbourAt(thread.x), io.$.grid)], 1);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn scanRow(@builtin(workgroup_id) row: vec3u, @builtin(local_invocation_index) chunk: u32) {
  let columns = u32(io.$.grid.columns);
  let width = (columns + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE;
  let first = row.x * columns + chunk * width;
  let end = min(first + width, (row.x + 1) * columns);
  var sum = 0;
  for (var cell = first; cell < end; cell++) { sum += atomicLoad(&io.$.tallies[cell]); }
  chunkSums[chunk] = sum;
  workgroupBarrier();

  var start = 0;
  for (var earlier = 0u; earlier < chunk; earlier++) { start += chunkSums[earlier]; }
  if (chunk == WORKGROUP_SIZE - 1) { rowStart = atomicAdd(&io.$.placed, start + sum); }
  workgroupBarrier();

  start += rowStart;
  for (var cell = first; cell < end; cell++) {
    io.$.starts[cell] = start;
    start += atomicLoad(&io.$.tallies[cell]);
  }
}

// Counting back down leaves every cell at zero for the next tick.
@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= arrayLength(&io.$.particles)) { return; }
  let neighbour = neighbourAt(thread.x);
  let cell = rules.cellOf(neighbour, io.$.grid);
  io.$.sorted[io.$.starts[cell] + atomicSub(&io.$.tallies[cell], 1) - 1] = codecs.neighbour.store(neighbour);
}
