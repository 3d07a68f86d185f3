// One tick of every heavy. They are few, so one workgroup tests every pair and every hit shape.

const SHAPE_WORDS = CAPS.shapes / 32;

// x, y and radius as the tick began. An empty slot has no radius.
var<workgroup> discs: array<vec3f, CAPS.heavies>;

// A disc around each shape's whole path. One workgroup cannot hide the wait for memory, so its loops stay in these.
var<workgroup> shapeDiscs: array<vec3f, CAPS.shapes>;

fn stageShapes(thread: u32) {
  for (var index = thread; index < io.$.tick.shapeCount; index += CAPS.heavies) {
    let shape = io.$.orders.shapes[index];
    // A dart also looks one stretch ahead.
    let path = vec2f(shape.dx, shape.dy) * select(1.0, 2.0, shape.kind == SHAPE_KIND.dart) * f32(shape.kind <= SHAPE_KIND.dart);
    shapeDiscs[index] = vec3f(vec2f(shape.x, shape.y) + path / 2, shape.radius + length(path) / 2);
  }
}

fn overlaps(first: vec3f, second: vec3f) -> bool {
  let apart = first.xy - second.xy;
  return dot(apart, apart) <= (first.z + second.z) * (first.z + second.z);
}

// One bit for each of 32 shapes from `first` on, set if it is near the disc. Threads then visit only their own bits,
// so a workgroup takes as long as its busiest heavy and not as long as all of them.
fn nearShapes(first: u32, disc: vec3f) -> u32 {
  var bits = 0u;
  for (var bit = 0u; bit < min(32, io.$.tick.shapeCount - first); bit++) {
    bits |= u32(overlaps(disc, shapeDiscs[first + bit])) << bit;
  }
  return bits;
}

fn takeHits(body: ptr<function, Body>, near: ptr<function, array<u32, SHAPE_WORDS>>) {
  for (var word = 0u; word < SHAPE_WORDS; word++) {
    for (var bits = (*near)[word]; bits != 0 && (*body).health > 0; bits &= bits - 1) {
      let index = 32 * word + firstTrailingBit(bits);
      let shape = io.$.orders.shapes[index];
      var hit = Hit();
      if (rules.meets(&hit, *body, shape)) { takeHit(body, hit, index, shape, 1, true); }
    }
  }
}

fn offerToStopDarts(body: Body, near: ptr<function, array<u32, SHAPE_WORDS>>) {
  for (var word = 0u; word < SHAPE_WORDS; word++) {
    for (var bits = (*near)[word]; bits != 0; bits &= bits - 1) {
      let index = 32 * word + firstTrailingBit(bits);
      if (io.$.orders.shapes[index].kind == SHAPE_KIND.dart) { offerToStop(body, index); }
    }
  }
}

fn loadHeavy(slot: u32) -> Body {
  var body = io.$.heavies[slot];
  for (var index = 0u; index < io.$.tick.arrivalCount; index++) {
    if (u32(io.$.orders.arrivals[index].id) == FIRST_HEAVY_ID + slot) { body = io.$.orders.arrivals[index]; }
  }
  body.kickX = 0;
  body.kickY = 0;
  return body;
}

fn jostle(body: ptr<function, Body>, slot: u32) {
  for (var index = 0u; index < CAPS.heavies; index++) {
    let disc = discs[index];
    if (disc.z == 0 || index == slot || !overlaps(disc, discs[slot])) { continue; }
    var other = Body();
    other.x = disc.x;
    other.y = disc.y;
    other.radius = disc.z;
    other.id = f32(FIRST_HEAVY_ID + index);
    rules.jostleHeavy(body, other);
  }
}

fn claimTiles(body: Body, slot: u32) {
  let reach = rules.claimReach(body);
  let first = tilePlace(vec2f(body.x, body.y) - reach);
  let last = tilePlace(vec2f(body.x, body.y) + reach);
  for (var row = first.y; row <= last.y; row++) {
    for (var column = first.x; column <= last.x; column++) {
      let claim = rules.heavyClaim(body, f32(column), f32(row));
      if (claim > 0) { atomicMax(&io.$.claims[tileIndex(vec2i(column, row))], (u32(claim) << CLAIM.shift) | slot); }
    }
  }
}

fn live(body: ptr<function, Body>, slot: u32) {
  let scene = io.$.tick.scene;
  (*body).flash = max((*body).flash - 1, 0);
  // Room for its last move and its next. A boss strides farther than the rest, but less than its own radius.
  let stride = select(STEERING.maxVelocity * 1.5 / TICK_RATE, (*body).radius, (*body).motion == MOTION.steered);
  let disc = vec3f((*body).x, (*body).y, (*body).radius + stride);
  var near: array<u32, SHAPE_WORDS>;
  for (var word = 0u; 32 * word < io.$.tick.shapeCount; word++) { near[word] = nearShapes(32 * word, disc); }
  takeHits(body, &near);
  if ((*body).health == 0) {
    atomicAdd(&io.$.tally.totals[TOTAL.heavyKills], 1);
    return;
  }

  if ((*body).motion == MOTION.steered) {
    rules.followOrders(body, scene);
  } else {
    if (io.$.tick.binning == 0) {
      jostle(body, slot);
      // Heavies have no genes, and wade through fodder without feeling it.
      rules.steer(body, Crowd(), scene);
      rules.yieldToWater(body, Crowd(), Strain());
    }
    rules.advance(body);
  }
  if (rules.hasEscaped(*body)) {
    (*body).health = 0;
    return;
  }

  offerToStopDarts(*body, &near);
  offerAsTarget(*body);
  if (rules.touchesPlayer(*body, scene)) {
    (*body).flash = FODDER.flashTicks;
    atomicMax(&io.$.tally.readings[READING.blow], natural((*body).sting));
  }
}

@compute @workgroup_size(CAPS.heavies)
fn stepHeavies(@builtin(local_invocation_index) slot: u32) {
  var body = loadHeavy(slot);
  discs[slot] = vec3f(body.x, body.y, select(0, body.radius, body.health > 0));
  stageShapes(slot);
  workgroupBarrier();
  if (body.health == 0) { return; }
  if (body.motion != MOTION.rock) { live(&body, slot); }
  // Claims stand for this tick and the next.
  if (io.$.tick.binning == 0 && body.health > 0) { claimTiles(body, slot); }
  io.$.heavies[slot] = body;
}
