// A whole generation of small matches side by side: a workgroup to a match, a thread to a particle. A match fits in
// workgroup memory, so it needs no sort and runs many ticks without leaving the chip. It is the same game as a Match
// with a sergeant on each side, late census and all.

var<workgroup> neighbours: array<codecs.neighbour.Packed, COLONY_CAPS.trialParticles>;
var<workgroup> secondTeam: atomic<i32>;

@compute @workgroup_size(COLONY_CAPS.trialParticles)
fn playTrials(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) slot: u32) {
  let present = slot < TRIAL.particles;
  let at = group.x * TRIAL.particles + min(slot, TRIAL.particles - 1);
  let table = i32(group.x) * 2 * GENE_TABLE.blockWords;
  // Every thread keeps its own copy of the trial, and they all reach the same one.
  var trial = io.$.trials[group.x];
  var particle = codecs.particle.load(io.$.particles[at]);
  if (slot == 0) { atomicStore(&secondTeam, trial.censuses[(trial.tick + REPORT_DELAY - 1) % REPORT_DELAY]); }
  // No thread may write a result back before every other has read the start.
  storageBarrier();

  // A finished match idles to the end, because barriers may not depend on what was read from storage.
  for (var turn = 0u; turn < io.$.ticksPerDispatch; turn++) {
    let tick = trial.tick;
    let second = trial.censuses[tick % REPORT_DELAY];
    let first = TRIAL.particles - second;
    let playing = tick < TRIAL.ticks && !rules.isKnockout(first, second, tick);
    if (tick % COMMANDER.thinkTicks == 0) {
      trial.stances = array(rules.botStance(first, second, tick), rules.botStance(second, first, tick));
    }
    var side = Side();
    side.stance = select(trial.stances[0], trial.stances[1], particle.species == 1);
    var own = Neighbour();
    rules.appearAs(&own, particle, side.stance, i32(slot));
    neighbours[slot] = codecs.neighbour.store(own);
    workgroupBarrier();

    if (playing && present) {
      let feeler = asFeeler(own, table);
      // Zeroed by name: Dawn on SwiftShader does not clear a bare `var` again on each turn of a loop.
      var senses = Senses();
      for (var other = 0u; other < TRIAL.particles; other++) {
        meet(&senses, feeler, codecs.neighbour.load(neighbours[other]));
      }
      particle = act(particle, own, senses, side, table, trial.seed, tick);
      if (particle.event == EVENT.converted) { atomicAdd(&secondTeam, particle.species - own.species); }
    }
    workgroupBarrier();
    if (playing) {
      trial.censuses[tick % REPORT_DELAY] = atomicLoad(&secondTeam);
      trial.tick++;
    }
  }

  if (present) { io.$.particles[at] = codecs.particle.store(particle); }
  if (slot == 0) { io.$.trials[group.x] = trial; }
}
