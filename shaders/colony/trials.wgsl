// A whole generation of small matches side by side: a workgroup to a match, a thread to a particle. A match fits in
// workgroup memory, so it needs no sort and runs many ticks without leaving the chip. It is the same game as a Match
// with a delay of one tick and a sergeant on each side.

var<workgroup> neighbours: array<Neighbour, COLONY_CAPS.trialParticles>;
var<workgroup> secondTeam: atomic<u32>;

@compute @workgroup_size(COLONY_CAPS.trialParticles)
fn playTrials(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) slot: u32) {
  let present = slot < TRIAL.particles;
  let at = group.x * TRIAL.particles + min(slot, TRIAL.particles - 1);
  let table = group.x * 2 * GENE_TABLE.blockFloats;
  // Every thread keeps its own copy of the trial, and they all reach the same one.
  var trial = io.$.trials[group.x];
  var record = io.$.particles[at];
  if (slot == 0) { atomicStore(&secondTeam, trial.secondTeam); }
  // No thread may write a result back before every other has read the start.
  storageBarrier();

  // A finished match idles to the end, because barriers may not depend on what was read from storage.
  for (var turn = 0u; turn < io.$.ticksPerDispatch; turn++) {
    let second = f32(trial.secondTeam);
    let first = TRIAL.particles - second;
    let tick = f32(trial.tick);
    let playing = trial.tick < TRIAL.ticks && !rules.isKnockout(first, second, tick);
    if (trial.tick % COMMANDER.thinkTicks == 0) {
      trial.stances = vec2f(rules.botStance(first, second, tick), rules.botStance(second, first, tick));
    }
    let team = kindOf(record) >> 2;
    var side = Side();
    side.stance = select(trial.stances.x, trial.stances.y, team == 1);
    let own = asNeighbour(record, slot, side.stance);
    neighbours[slot] = own;
    workgroupBarrier();

    if (playing && present) {
      let feeler = asFeeler(own, table, io.$.habitat.reach);
      // Zeroed by name: Dawn on SwiftShader does not clear a bare `var` again on each turn of a loop.
      var senses = Senses();
      for (var other = 0u; other < TRIAL.particles; other++) { meet(&senses, feeler, neighbours[other]); }
      let particle = act(record, own, senses, side, table, trial.seed, trial.tick);
      record = packParticle(particle);
      // Leaving the second team wraps round to subtracting one.
      if (particle.event == EVENT.converted) { atomicAdd(&secondTeam, u32(particle.species) - team); }
    }
    workgroupBarrier();
    trial.secondTeam = atomicLoad(&secondTeam);
    trial.tick += u32(playing);
  }

  if (present) { io.$.particles[at] = record; }
  if (slot == 0) { io.$.trials[group.x] = trial; }
}
