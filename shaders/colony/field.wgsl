// Every particle senses its neighbours, moves and meets its fate. Threads run in sorted order, so those of a warp walk
// the same runs of neighbours and share their loads.

const SPAN = LAYOUT.cellsPerReach;

// The census is gathered here first, so that a workgroup adds to each global count once.
var<workgroup> counts: array<atomic<i32>, COUNT.words>;

// The first place and the end of the cells in reach, in one of the rows in reach.
fn runIn(row: i32, corner: i32) -> vec2i {
  let first = corner + row * io.$.grid.columns;
  return vec2i(io.$.starts[first], io.$.starts[first + 2 * SPAN + 1]);
}

fn sense(own: Neighbour) -> Senses {
  var senses = Senses();
  let corner = rules.cellOf(own, io.$.grid) - SPAN * io.$.grid.columns - SPAN;
  var candidates = 0;
  for (var row = 0; row <= 2 * SPAN; row++) {
    let run = runIn(row, corner);
    candidates += run.y - run.x;
  }
  // It tests all of them or none, because which come first depends on thread order.
  if (candidates > COLONY_CAPS.candidates) {
    senses.jammed = 1;
    return senses;
  }

  let feeler = asFeeler(own, 0);
  for (var row = 0; row <= 2 * SPAN; row++) {
    let run = runIn(row, corner);
    for (var other = run.x; other < run.y; other++) { meet(&senses, feeler, codecs.neighbour.load(io.$.sorted[other])); }
  }
  atomicAdd(&counts[COUNT.pairs], candidates);
  return senses;
}

fn countIf(condition: bool, word: i32) {
  if (condition) { atomicAdd(&counts[word], 1); }
}

fn enrol(particle: Particle, senses: Senses) {
  let species = particle.species;
  atomicAdd(&counts[COUNT.population + species], 1);
  countIf(particle.turned == 0, COUNT.loyal + species);
  countIf(particle.event == EVENT.converted, COUNT.gained + species);
  countIf(particle.event != EVENT.none, COUNT.events + particle.event);
  countIf(senses.pressure > 0 && species != FOOD.species, COUNT.clashes);
  countIf(senses.jammed > 0, COUNT.jammed);
  countIf(species < 2, COUNT.zones + 2 * rules.zoneOf(particle, io.$.habitat) + species);
}

fn stepParticle(own: Neighbour) {
  let senses = sense(own);
  let before = codecs.particle.load(io.$.particles[own.slot]);
  let particle = act(before, own, senses, io.$.orders.sides[own.species], 0, io.$.orders.seed, io.$.orders.tick);
  let record = codecs.particle.store(particle);
  io.$.particles[own.slot] = record;
  enrol(particle, senses);
  if (own.slot != io.$.orders.watched) { return; }
  io.$.census.watched = own.slot + 1;
  io.$.census.particle = record;
  io.$.census.senses = senses;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn stepField(@builtin(global_invocation_id) thread: vec3u, @builtin(local_invocation_index) word: u32) {
  // Some drivers leave workgroup memory unzeroed.
  if (word < COUNT.words) { atomicStore(&counts[word], 0); }
  workgroupBarrier();
  if (thread.x < arrayLength(&io.$.sorted)) { stepParticle(codecs.neighbour.load(io.$.sorted[thread.x])); }
  workgroupBarrier();
  if (word >= COUNT.words) { return; }
  let sum = atomicLoad(&counts[word]);
  if (sum > 0) { atomicAdd(&io.$.census.counts[word], sum); }
}
