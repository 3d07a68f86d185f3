// One tick of every heavy. They are few, so one workgroup tests every pair and every hit shape exactly.

// x, y and radius as the tick began. An empty slot has no radius.
var<workgroup> discs: array<vec3f, CAPS.heavies>;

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
    if (disc.z == 0 || index == slot) { continue; }
    var other: Body;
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
  for (var index = 0u; index < io.$.tick.shapeCount && (*body).health > 0; index++) {
    let shape = io.$.orders.shapes[index];
    var hit: Hit;
    if (rules.meets(&hit, *body, shape)) { takeHit(body, hit, index, shape, 1, true); }
  }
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
      rules.steer(body, Crowd(), Strain(), scene);
    }
    rules.advance(body);
  }
  if (rules.hasEscaped(*body)) {
    (*body).health = 0;
    return;
  }

  for (var index = 0u; index < io.$.tick.shapeCount; index++) {
    if (io.$.orders.shapes[index].kind == SHAPE_KIND.dart) { offerToStop(*body, index); }
  }
  offerAsTarget(*body);
  if (rules.touchesPlayer(*body, scene)) {
    (*body).flash = FODDER.flashTicks;
    atomicMax(&io.$.tally.readings[READING.blow], u32((*body).sting));
  }
  claimTiles(*body, slot);
}

@compute @workgroup_size(CAPS.heavies)
fn stepHeavies(@builtin(local_invocation_index) slot: u32) {
  var body = loadHeavy(slot);
  discs[slot] = vec3f(body.x, body.y, select(0, body.radius, body.health > 0));
  workgroupBarrier();
  if (body.health == 0) { return; }
  if (body.motion == MOTION.rock) { claimTiles(body, slot); } else { live(&body, slot); }
  io.$.heavies[slot] = body;
}
