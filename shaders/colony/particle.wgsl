// One particle's beat, shared by the field and the trials, which differ only in how they find its neighbours.

// `table` is where the tempers of this dish start.
fn temperOf(particle: Particle, stance: i32, table: i32) -> Temper {
  return io.$.tempers[table + rules.temperIndex(particle.species, stance, particle.caste)];
}

// `apart` is the offset squared, or zero for one that is to be passed over.
fn meet(senses: ptr<function, Senses>, temper: Temper, own: Neighbour, other: Neighbour, offset: vec2i, apart: i32, reach: i32) {
  let isKin = other.species == own.species;
  let inCore = (apart > 0) & (apart < CORE_SQUARED);
  let inTouch = (apart > 0) & (apart < TOUCH_SQUARED);
  let inReach = (apart >= CORE_SQUARED) & (apart < reach * reach);
  let gene = rules.byteFor(select(rules.genesFor(temper.foeGenes, other), temper.kinGenes, isKin), other.caste);
  let force = offset * (rules.pullAt(apart, reach) * select(gene, 1, inCore));
  rules.feelCore(senses, i32(inCore), force.x, force.y);
  rules.feelKin(senses, i32(inReach & isKin), force.x, force.y, offset.x, offset.y);
  rules.feelStranger(senses, i32(inReach & !isKin), force.x, force.y);
  rules.touchKin(senses, i32(inTouch & isKin), temper.supports, other.caste);
  rules.touchStranger(senses, i32(inTouch & !isKin), apart, temper.threats, other);
}

// As in src/util/random.ts. Its products wrap, which those of a rule may not.
fn scramble(word: i32) -> i32 {
  var mixed = bitcast<u32>(word);
  mixed = (mixed ^ (mixed >> 16)) * 0x7feb352du;
  mixed = (mixed ^ (mixed >> 15)) * 0x846ca68bu;
  return bitcast<i32>(mixed ^ (mixed >> 16));
}

// Where and when a beat is played.
struct Occasion { table: i32, seed: i32, tick: i32 }

fn act(before: Particle, slot: i32, senses: ptr<function, Senses>, temper: Temper, side: Side, occasion: Occasion) -> Particle {
  let habitat = io.$.habitat;
  let roll = scramble(scramble(scramble(occasion.seed) + occasion.tick) + slot);
  let luck = codecs.luck.load(vec2i(roll, scramble(roll)));
  var particle = before;
  if (habitat.homing > 0) { particle.home = slot % habitat.speciesCount; }
  particle.event = EVENT.none;
  rules.findSpring(senses, particle, habitat);
  rules.swim(&particle, *senses, luck, temper, side, habitat, occasion.tick);
  rules.live(&particle, senses, luck, temper, side, habitat);
  if (particle.species != FOOD.species) {
    particle.caste = rules.casteIn(io.$.tempers[occasion.table + rules.temperIndex(particle.species, 0, 0)].roster, slot);
  }
  return particle;
}
