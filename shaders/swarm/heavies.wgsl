// One tick of every heavy. They are few, so one workgroup tests every pair and every hit shape.

const SHAPE_WORDS = CAPS.shapes / 32;
// As many as workgroup memory holds. Only a whole crew of the busiest builds has more.
const STAGED_SHAPES = 2048;

// One workgroup cannot hide the wait for memory, so its long loops stay in these: each heavy's x, y and radius as the
// tick began, with no radius in an empty slot, and each shape's box of tiles.
var<workgroup> discs: array<vec3i, CAPS.heavies>;
var<workgroup> shapeBoxes: array<i32, STAGED_SHAPES>;

fn boxOf(index: i32) -> i32 {
  if (index < STAGED_SHAPES) { return shapeBoxes[index]; }
  return withImpact(index, Shape()).tiles;
}

fn shapeWordsUsed() -> i32 {
  return (io.$.tick.scene.shapeCount + 31) >> 5;
}

// One bit for each of 32 shapes from `first` on, set if it is near the box. Threads then visit only their own bits,
// so a workgroup takes as long as its busiest heavy and not as long as all of them.
fn nearShapes(first: i32, box: i32) -> i32 {
  var bits = 0;
  for (var bit = 0; bit < min(32, io.$.tick.scene.shapeCount - first); bit++) {
    bits |= i32(rules.boxesOverlap(box, boxOf(first + bit))) << u32(bit);
  }
  return bits;
}

fn takeHits(body: ptr<function, Body>, near: ptr<function, array<i32, SHAPE_WORDS>>) {
  for (var word = 0; word < shapeWordsUsed(); word++) {
    for (var bits = (*near)[word]; bits != 0 && (*body).health > 0; bits &= bits - 1) {
      let index = 32 * word + firstTrailingBit(bits);
      let outline = outlineOf(index);
      if (rules.meets(*body, outline)) { takeHit(body, index, outline, ONE); }
    }
  }
}

fn offerToStopDarts(body: Body, near: ptr<function, array<i32, SHAPE_WORDS>>) {
  for (var word = 0; word < shapeWordsUsed(); word++) {
    for (var bits = (*near)[word]; bits != 0; bits &= bits - 1) {
      let index = 32 * word + firstTrailingBit(bits);
      let outline = outlineOf(index);
      if (outline.kind == SHAPE_KIND.dart) { offerToStop(body, index, outline); }
    }
  }
}

fn heavyIn(slot: i32) -> Body {
  var body = codecs.heavy.load(io.$.tally.heavies[slot]);
  for (var index = 0; index < io.$.tick.scene.arrivalCount; index++) {
    let arrival = codecs.heavy.load(io.$.orders.arrivals[index]);
    if (arrival.id == FIRST_HEAVY_ID + slot) {
      body = arrival;
      placeInWater(&body);
    }
  }
  return body;
}

fn jostle(body: ptr<function, Body>, slot: i32) {
  for (var index = 0; index < CAPS.heavies; index++) {
    let disc = discs[index];
    var other = Body();
    other.x = disc.x;
    other.y = disc.y;
    other.radius = disc.z;
    other.id = FIRST_HEAVY_ID + index;
    if (disc.z > 0 && index != slot && rules.mayJostle(*body, other)) { rules.jostleHeavy(body, other); }
  }
}

fn swim(body: ptr<function, Body>, slot: i32, crowd: Crowd) {
  jostle(body, slot);
  let ship = huntedBy(*body);
  var toward = Bearing();
  rules.takeBearing(&toward, *body, ship);
  rules.divert(&toward, *body);
  // Heavies wade through fodder without feeling it.
  rules.steer(body, Crowd(), ship, toward, io.$.tick.scene);
  rules.followWish(body);
  rules.meetIce(body, crowd);
}

fn strikeShips(body: ptr<function, Body>) {
  for (var ship = 0; ship < io.$.tick.scene.shipCount; ship++) {
    if (!rules.touches(*body, shipAt(ship))) { continue; }
    (*body).flash = FODDER.flashTicks;
    atomicMax(&io.$.tally.blow[ship], (*body).contactDamage);
  }
}

fn claimTiles(body: Body, slot: i32) {
  let reach = rules.claimReach(body);
  for (var row = rules.rowOf(body.y - reach); row <= rules.rowOf(body.y + reach); row++) {
    for (var column = rules.columnOf(body.x - reach); column <= rules.columnOf(body.x + reach); column++) {
      let claim = rules.heavyClaim(body, slot, column, row);
      if (claim > 0) { atomicMax(&io.$.tiles.claims[row * TILE_COLUMNS + column], claim); }
    }
  }
}

fn live(body: ptr<function, Body>, slot: i32) {
  (*body).flash = max((*body).flash - 1, 0);
  (*body).exposure = skeletonOf(*body).exposure;
  let box = rules.tilesUnder(*body);
  var near: array<i32, SHAPE_WORDS>;
  for (var word = 0; word < shapeWordsUsed(); word++) { near[word] = nearShapes(32 * word, box); }
  takeHits(body, &near);
  let crowd = crowdAround(*body);
  if (io.$.tick.scene.census == 1 && (*body).health > 0) { settleState(body, crowd); }
  if ((*body).health == 0) {
    tallyDeath(*body);
    return;
  }

  if ((*body).motion == MOTION.steered) {
    rules.followCore(body, skeletonOf(*body));
  } else {
    if (io.$.tick.scene.binning == 0) { swim(body, slot, crowd); }
    followTerrain(body);
    rules.advance(body);
  }
  if (rules.hasEscaped(*body)) {
    (*body).health = 0;
    return;
  }

  offerToStopDarts(*body, &near);
  offerAsTarget(*body);
  strikeShips(body);
  if (io.$.tick.scene.census == 1) { signalState(*body); }
}

@compute @workgroup_size(CAPS.heavies)
fn stepHeavies(@builtin(local_invocation_index) thread: u32) {
  let slot = i32(thread);
  var body = heavyIn(slot);
  discs[slot] = vec3i(body.x, body.y, select(0, body.radius, body.health > 0));
  for (var index = slot; index < min(io.$.tick.scene.shapeCount, STAGED_SHAPES); index += CAPS.heavies) {
    shapeBoxes[index] = withImpact(index, Shape()).tiles;
  }
  workgroupBarrier();
  if (body.health > 0) { live(&body, slot); }
  // Claims stand for this tick and the next.
  if (io.$.tick.scene.binning == 0 && body.health > 0) { claimTiles(body, slot); }
  io.$.tally.heavies[slot] = codecs.heavy.store(body);
}
