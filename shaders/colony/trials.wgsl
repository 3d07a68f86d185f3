// A whole generation of small matches side by side: a workgroup to a match, a thread to a particle. A match fits in
// workgroup memory, so it needs no sort and runs many ticks without leaving the chip. It is the same game as a Match
// with a sergeant on each side, late census and all.

var<workgroup> neighbours: array<codecs.trialNeighbour.Packed, COLONY_CAPS.trialParticles>;
// The second team's numbers, and each team's energy.
var<workgroup> tally: array<atomic<i32>, 3>;

fn sense(own: Neighbour, temper: Temper) -> Senses {
  // Zeroed by name: Dawn on SwiftShader does not clear a bare `var` again on each turn of a loop.
  var senses = Senses();
  let reach = io.$.habitat.reach;
  for (var slot = 0u; slot < TRIAL.particles; slot++) {
    let other = codecs.trialNeighbour.load(neighbours[slot]);
    let offset = vec2i(other.x - own.x, other.y - own.y);
    let apart = dot(offset, offset);
    // Nearly all are out of reach, so here a branch pays.
    if (apart < reach * reach) { meet(&senses, temper, own, other, offset, apart, reach); }
  }
  return senses;
}

fn recount(before: Particle, particle: Particle) {
  atomicAdd(&tally[0], particle.species - before.species);
  atomicSub(&tally[1 + before.species], before.energy);
  atomicAdd(&tally[1 + particle.species], particle.energy);
}

@compute @workgroup_size(COLONY_CAPS.trialParticles)
fn playTrials(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) slot: u32) {
  let present = slot < TRIAL.particles;
  let at = group.x * TRIAL.particles + min(slot, TRIAL.particles - 1);
  let table = i32(group.x) * rules.temperIndex(2, 0, 0);
  // Every thread keeps its own copy of the trial, and they all reach the same one.
  var trial = io.$.trials[group.x];
  var particle = codecs.particle.load(io.$.particles[at]);
  if (slot < 3) { atomicStore(&tally[slot], trial.censuses[(trial.tick + REPORT_DELAY - 1) % REPORT_DELAY][slot]); }
  // No thread may write a result back before every other has read the start.
  storageBarrier();

  // A finished match idles to the end, because barriers may not depend on what was read from storage.
  for (var turn = 0u; turn < io.$.ticksPerDispatch; turn++) {
    let tick = trial.tick;
    let census = trial.censuses[tick % REPORT_DELAY];
    let second = census[0];
    let first = TRIAL.particles - second;
    let playing = tick < TRIAL.ticks && !rules.isKnockout(first, second, tick);
    if (tick % COMMANDER.thinkTicks == 0) {
      let fed = vec2i(rules.fullness(census[1], first), rules.fullness(census[2], second));
      let was = trial.stances;
      trial.stances = array(rules.botStance(fed.x, fed.y, was[0], was[1], tick), rules.botStance(fed.y, fed.x, was[1], was[0], tick));
    }
    var side = Side();
    side.stance = select(trial.stances[0], trial.stances[1], particle.species == 1);
    let temper = temperOf(particle, side.stance, table);
    var own = Neighbour();
    rules.appearAs(&own, particle, temper);
    neighbours[slot] = codecs.trialNeighbour.store(own);
    workgroupBarrier();

    if (playing && present && rules.isBeat(tick)) {
      let before = particle;
      var senses = sense(own, temper);
      particle = act(before, i32(slot), &senses, temper, side, Occasion(table, trial.seed, tick));
      recount(before, particle);
    } else if (playing) {
      rules.coast(&particle, io.$.habitat);
    }
    workgroupBarrier();
    if (playing) {
      trial.censuses[tick % REPORT_DELAY] = array(atomicLoad(&tally[0]), atomicLoad(&tally[1]), atomicLoad(&tally[2]));
      trial.tick++;
    }
  }

  if (present) { io.$.particles[at] = codecs.particle.store(particle); }
  if (slot == 0) { io.$.trials[group.x] = trial; }
}
