// One particle's tick, shared by the field and the trials, which differ only in how they find its neighbours.

// What stays the same while a particle meets one neighbour after another.
struct Feeler {
  own: Neighbour,
  geneRow: i32,
  reach: i32,
  temper: Temper,
}

// `table` is where the genes of this dish start.
fn asFeeler(own: Neighbour, table: i32) -> Feeler {
  let temper = io.$.tempers[own.temper];
  let row = table + own.species * GENE_TABLE.blockWords + temper.caste * GENE_TABLE.rowWords;
  return Feeler(own, row, io.$.habitat.reach, temper);
}

fn meet(senses: ptr<function, Senses>, feeler: Feeler, other: Neighbour) {
  // A trial tests every pair, and one that is across the dish is too far to square.
  let offset = clamp(vec2i(other.x - feeler.own.x, other.y - feeler.own.y), vec2i(-feeler.reach), vec2i(feeler.reach));
  let apart = dot(offset, offset);
  if (apart >= feeler.reach * feeler.reach || apart == 0) { return; }
  let span = exactRoot(apart);
  let isKin = other.species == feeler.own.species;
  let gene = io.$.genes[feeler.geneRow + other.kind];
  rules.feel(senses, offset.x, offset.y, span, gene, isKin, feeler.temper, feeler.reach);
  if (span < TOUCH) { rules.touch(senses, span, isKin, other.species, feeler.temper, io.$.tempers[other.temper]); }
}

// As in src/util/random.ts. Its products wrap, which those of a rule may not.
fn scramble(word: i32) -> i32 {
  var mixed = bitcast<u32>(word);
  mixed = (mixed ^ (mixed >> 16)) * 0x7feb352du;
  mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bu;
  return bitcast<i32>(mixed ^ (mixed >> 16));
}

fn act(before: Particle, own: Neighbour, senses: Senses, side: Side, table: i32, seed: i32, tick: i32) -> Particle {
  let habitat = io.$.habitat;
  let roll = scramble(scramble(scramble(seed) + tick) + own.slot);
  let luck = codecs.luck.load(vec2i(roll, scramble(roll)));
  var particle = before;
  particle.home = own.slot % habitat.speciesCount;
  particle.event = EVENT.none;
  rules.swim(&particle, senses, luck, io.$.tempers[own.temper], side, habitat, tick);
  rules.live(&particle, senses, luck, side, habitat);
  if (particle.species != FOOD.species) {
    let roster = table + particle.species * GENE_TABLE.blockWords + GENE_TABLE.rosterAt;
    particle.caste = io.$.genes[roster + (own.slot >> GENE_TABLE.rosterShift) % GENE_TABLE.rosterLength];
  }
  return particle;
}
