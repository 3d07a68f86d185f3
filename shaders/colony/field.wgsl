// In a beat every particle senses its neighbours, moves and meets its fate. Threads run in sorted order, so those of a warp walk
// the same runs of neighbours and share their loads.

const SPAN = LAYOUT.cellsPerReach;
const_assert SPAN == 2;
// A neighbour's word has only the low bits of its place. Shifting the others out and back leaves the way to it.
const FAR_BITS = vec2u(32 - NEARBY_BITS);

// The census is gathered here first, so that a workgroup adds to each global count once.
var<workgroup> counts: array<atomic<i32>, COUNT.words>;

// The first place and the end of the cells in reach, in one of the rows in reach.
fn runIn(row: i32, corner: i32) -> vec2i {
  let first = corner + row * io.$.grid.columns;
  return vec2i(io.$.starts[first], io.$.starts[first + 2 * SPAN + 1]);
}

fn meetNearby(senses: ptr<function, Senses>, temper: Temper, own: Neighbour, word: i32, isInRun: bool) {
  let other = codecs.neighbour.load(word);
  let offset = ((vec2i(other.x, other.y) - vec2i(own.x, own.y)) << FAR_BITS) >> FAR_BITS;
  meet(senses, temper, own, other, offset, select(0, dot(offset, offset), isInRun), io.$.habitat.reach);
}

fn sense(particle: Particle, temper: Temper) -> Senses {
  var senses = Senses();
  let corner = rules.cellOf(particle, io.$.grid) - SPAN * io.$.grid.columns - SPAN;
  let runs = array(runIn(0, corner), runIn(1, corner), runIn(2, corner), runIn(3, corner), runIn(4, corner));
  let total = runs[0] + runs[1] + runs[2] + runs[3] + runs[4];
  let candidates = total.y - total.x;
  // It tests all of them or none, because which come first depends on thread order.
  if (candidates > COLONY_CAPS.candidates) {
    senses.jammed = 1;
    return senses;
  }

  var own = Neighbour();
  rules.appearAs(&own, particle, temper);
  for (var row = 0; row <= 2 * SPAN; row++) {
    let run = runs[row];
    // One load brings four neighbours. Those at the ends may lie outside the run.
    for (var first = run.x & ~3; first < run.y; first += 4) {
      let words = io.$.sorted[first >> 2];
      let inRun = (first + vec4i(0, 1, 2, 3) >= vec4i(run.x)) & (first + vec4i(0, 1, 2, 3) < vec4i(run.y));
      meetNearby(&senses, temper, own, words.x, inRun.x);
      meetNearby(&senses, temper, own, words.y, inRun.y);
      meetNearby(&senses, temper, own, words.z, inRun.z);
      meetNearby(&senses, temper, own, words.w, inRun.w);
    }
  }
  atomicAdd(&counts[COUNT.pairs], candidates);
  return senses;
}

fn countIf(condition: bool, word: i32) {
  if (condition) { atomicAdd(&counts[word], 1); }
}

fn enrol(before: Particle, particle: Particle, senses: Senses, temper: Temper) {
  let species = particle.species;
  atomicAdd(&counts[COUNT.population + species], 1);
  countIf(particle.turned == 0, COUNT.loyal + species);
  countIf(particle.event != EVENT.none, COUNT.events + particle.event);
  if (particle.event == EVENT.converted) {
    let wasHungry = before.energy < ENERGY.starving;
    atomicAdd(&counts[COUNT.gained + species], 1);
    countIf(before.species < 2 && wasHungry, COUNT.starved + before.species);
    countIf(before.species < 2 && !wasHungry && rules.nearestCaste(senses) == temper.predator, COUNT.hunted + before.species);
  }
  countIf(senses.pressure > 0, COUNT.clashes);
  countIf(senses.jammed > 0, COUNT.jammed);
  if (species >= 2) { return; }
  atomicAdd(&counts[COUNT.energy + species], particle.energy);
  countIf(senses.grazing > 0, COUNT.grazing + species);
  countIf(senses.touching > temper.company, COUNT.crowded + species);
  atomicAdd(&counts[COUNT.zones + 2 * rules.zoneOf(particle, io.$.habitat) + species], 1);
}

fn stepParticle(slot: i32) {
  let before = codecs.particle.load(io.$.particles[slot]);
  let side = io.$.orders.sides[before.species];
  let temper = temperOf(before, side.stance, 0);
  var senses = sense(before, temper);
  let particle = act(before, slot, &senses, temper, side, Occasion(0, io.$.orders.seed, io.$.orders.tick));
  let record = codecs.particle.store(particle);
  io.$.particles[slot] = record;
  enrol(before, particle, senses, temper);
  if (slot != io.$.orders.watched) { return; }
  io.$.census.watched = slot + 1;
  io.$.census.particle = record;
  io.$.census.senses = senses;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn coastField(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= arrayLength(&io.$.particles)) { return; }
  var particle = codecs.particle.load(io.$.particles[thread.x]);
  rules.coast(&particle, io.$.habitat);
  io.$.particles[thread.x] = codecs.particle.store(particle);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn stepField(@builtin(global_invocation_id) thread: vec3u, @builtin(local_invocation_index) word: u32) {
  // Some drivers leave workgroup memory unzeroed.
  if (word < COUNT.words) { atomicStore(&counts[word], 0); }
  workgroupBarrier();
  if (thread.x < arrayLength(&io.$.slots)) { stepParticle(io.$.slots[thread.x]); }
  workgroupBarrier();
  if (word >= COUNT.words) { return; }
  let sum = atomicLoad(&counts[word]);
  if (sum > 0) { atomicAdd(&io.$.census.counts[word], sum); }
}
