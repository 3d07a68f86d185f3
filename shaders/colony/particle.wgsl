// One particle's tick, shared by the field and the trials, which differ only in how they find its neighbours.

// What stays the same while a particle meets one neighbour after another.
struct Feeler {
  place: vec2f,
  species: u32,
  geneRow: u32,
  reach: f32,
  temper: Temper,
}

// `table` is where the genes of this dish start.
fn asFeeler(own: Neighbour, table: u32, reach: f32) -> Feeler {
  let kind = kindIn(own);
  let row = table + (kind >> 2) * GENE_TABLE.blockFloats + (kind & 3) * GENE_TABLE.rowFloats;
  return Feeler(own.place, kind >> 2, row, reach, io.$.tempers[temperIn(own)]);
}

fn meet(senses: ptr<function, Senses>, feeler: Feeler, other: Neighbour) {
  let offset = other.place - feeler.place;
  let squared = dot(offset, offset);
  if (squared >= feeler.reach * feeler.reach || squared == 0) { return; }
  let apart = sqrt(squared);
  let kind = kindIn(other);
  let isKin = (kind >> 2) == feeler.species;
  rules.feel(senses, offset.x, offset.y, apart, io.$.genes[feeler.geneRow + kind], isKin, feeler.temper, feeler.reach);
  if (apart >= LOYALTY.touch) { return; }
  rules.touch(senses, apart, isKin, f32(kind >> 2), feeler.temper, io.$.tempers[temperIn(other)]);
}

// As in src/util/random.ts. Shared rules work in floats, so they cannot hold it.
fn scramble(word: u32) -> u32 {
  var mixed = (word ^ (word >> 16)) * 0x7feb352du;
  mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bu;
  return mixed ^ (mixed >> 16);
}

fn drawLuck(seed: u32, tick: u32, slot: u32) -> Luck {
  let first = scramble(scramble(scramble(seed) + tick) + slot);
  let second = scramble(first);
  let rolls = vec4f(vec4u(first & 0xffff, first >> 16, second & 0xffff, second >> 16)) / 0x10000;
  return Luck(rolls.x, rolls.y, rolls.z, rolls.w);
}

fn act(record: vec4u, own: Neighbour, senses: Senses, side: Side, table: u32, seed: u32, tick: u32) -> Particle {
  let habitat = io.$.habitat;
  let luck = drawLuck(seed, tick, own.slot);
  var particle = unpackParticle(record);
  particle.home = f32(own.slot % u32(habitat.speciesCount));
  rules.swim(&particle, senses, luck, io.$.tempers[temperIn(own)], side, habitat, f32(tick));
  rules.live(&particle, senses, luck, side, habitat);
  if (particle.species != FOOD.species) {
    let roster = table + u32(particle.species) * GENE_TABLE.blockFloats + GENE_TABLE.rosterAt;
    particle.caste = io.$.genes[roster + (own.slot >> GENE_TABLE.rosterShift) % GENE_TABLE.rosterLength];
  }
  return particle;
}
