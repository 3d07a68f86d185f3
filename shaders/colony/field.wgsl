// Every particle senses its neighbours, moves and meets its fate. Threads run in sorted order, so those of a warp walk
// the same runs of neighbours and share their loads.

const SPAN = LAYOUT.cellsPerReach;

// The census is gathered here first, so that a workgroup adds to each global count once.
var<workgroup> counts: array<atomic<u32>, COUNT.words>;

// The first place and the end of the cells in reach, in one of the rows in reach.
fn runIn(row: u32, corner: u32) -> vec2u {
  let first = corner + row * io.$.grid.columns;
  return vec2u(io.$.starts[first], io.$.starts[first + 2 * SPAN + 1]);
}

fn sense(own: Neighbour) -> Senses {
  var senses = Senses();
  let corner = cellAt(own.place) - SPAN * io.$.grid.columns - SPAN;
  var candidates = 0u;
  for (var row = 0u; row <= 2 * SPAN; row++) {
    let run = runIn(row, corner);
    candidates += run.y - run.x;
  }
  if (candidates > COLONY_CAPS.candidates) {
    senses.jammed = 1;
    return senses;
  }

  let feeler = asFeeler(own, 0, io.$.habitat.reach);
  for (var row = 0u; row <= 2 * SPAN; row++) {
    let run = runIn(row, corner);
    for (var other = run.x; other < run.y; other++) { meet(&senses, feeler, io.$.sorted[other]); }
  }
  atomicAdd(&counts[COUNT.pairs], candidates);
  return senses;
}

fn countIf(condition: bool, word: u32) {
  if (condition) { atomicAdd(&counts[word], 1); }
}

fn enrol(particle: Particle, senses: Senses) {
  let species = u32(particle.species);
  atomicAdd(&counts[COUNT.population + species], 1);
  countIf(particle.turned == 0, COUNT.loyal + species);
  countIf(particle.event == EVENT.converted, COUNT.gained + species);
  countIf(particle.event != EVENT.none, COUNT.events + u32(particle.event));
  countIf(senses.pressure > 0 && species != FOOD.species, COUNT.clashes);
  countIf(senses.jammed > 0, COUNT.jammed);
  countIf(species < 2, COUNT.zones + 2 * u32(rules.zoneOf(particle, io.$.habitat)) + species);
}

fn stepParticle(own: Neighbour) {
  let senses = sense(own);
  let side = io.$.orders.sides[kindIn(own) >> 2];
  let particle = act(io.$.particles[own.slot], own, senses, side, 0, io.$.grid.seed, io.$.orders.tick);
  io.$.particles[own.slot] = packParticle(particle);
  enrol(particle, senses);
  if (i32(own.slot) == io.$.orders.watched) { io.$.census.watched = Watched(f32(own.slot + 1), particle, senses); }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn stepField(@builtin(global_invocation_id) thread: vec3u, @builtin(local_invocation_index) word: u32) {
  // Some drivers leave workgroup memory unzeroed.
  if (word < COUNT.words) { atomicStore(&counts[word], 0); }
  workgroupBarrier();
  if (thread.x < io.$.grid.count) { stepParticle(io.$.sorted[thread.x]); }
  workgroupBarrier();
  if (word >= COUNT.words) { return; }
  let sum = atomicLoad(&counts[word]);
  if (sum > 0) { atomicAdd(&io.$.census.counts[word], sum); }
}
