// A counting sort by cell, into a copy that the next pass searches. Particles themselves keep their slots.
//
// A search reads runs of cells along rows, so only each row has to be in one piece. That spares a scan of the whole
// grid: a workgroup scans its row, and takes room for it with one atomic add to a tally after the last cell's. Rows,
// and the particles in a cell, land in an order that varies, which is harmless because every sum over neighbours is exact.

// A row is scanned in this many chunks.
const CHUNKS = 32u;

var<workgroup> chunkSums: array<i32, CHUNKS>;
var<workgroup> rowStart: i32;

@compute @workgroup_size(WORKGROUP_SIZE)
fn count(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= arrayLength(&io.$.particles)) { return; }
  let particle = codecs.particle.load(io.$.particles[thread.x]);
  io.$.ranks[thread.x] = atomicAdd(&io.$.tallies[rules.cellOf(particle, io.$.grid)], 1);
}

@compute @workgroup_size(CHUNKS)
fn scanRow(@builtin(workgroup_id) row: vec3u, @builtin(local_invocation_index) chunk: u32) {
  let columns = u32(io.$.grid.columns);
  let width = (columns + CHUNKS - 1) / CHUNKS;
  let first = row.x * columns + chunk * width;
  let end = min(first + width, (row.x + 1) * columns);
  var sum = 0;
  for (var cell = first; cell < end; cell++) { sum += atomicLoad(&io.$.tallies[cell]); }
  chunkSums[chunk] = sum;
  workgroupBarrier();

  var start = 0;
  for (var earlier = 0u; earlier < chunk; earlier++) { start += chunkSums[earlier]; }
  if (chunk == CHUNKS - 1) { rowStart = atomicAdd(&io.$.tallies[arrayLength(&io.$.starts)], start + sum); }
  workgroupBarrier();

  start += rowStart;
  for (var cell = first; cell < end; cell++) {
    io.$.starts[cell] = start;
    start += atomicLoad(&io.$.tallies[cell]);
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= arrayLength(&io.$.particles)) { return; }
  let particle = codecs.particle.load(io.$.particles[thread.x]);
  let stance = io.$.orders.sides[particle.species].stance;
  var neighbour = Neighbour();
  rules.appearAs(&neighbour, particle, io.$.tempers[rules.temperIndex(particle.species, stance, particle.caste)]);
  let place = io.$.starts[rules.cellOf(particle, io.$.grid)] + io.$.ranks[thread.x];
  io.$.sorted[place] = codecs.neighbour.store(neighbour);
  io.$.slots[place] = i32(thread.x);
}
