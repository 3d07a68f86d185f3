// Applies hits to fodder and heavies alike. Every result is an integer sum or maximum, so thread order cannot show.

// Its TypeScript twin is src/swarm/landmark.ts.
fn markNearest(reading: u32, body: Body, place: vec2f) {
  let nearness = u32(max(LANDMARK.farthest - i32(rules.playerDistance(body, io.$.tick.scene)), 1));
  let steps = vec2u(clamp(place / LANDMARK.pixelsPerStep, vec2f(0), vec2f(LANDMARK.axisMax)));
  atomicMax(&io.$.tally.readings[reading], (nearness << (2 * LANDMARK.axisBits)) | (steps.x << LANDMARK.axisBits) | steps.y);
}

fn sampleHit(body: Body, hit: Hit) {
  let index = atomicAdd(&io.$.tally.readings[READING.hitSamples], 1);
  if (index >= CAPS.hitSamples) { return; }
  let at = index * SAMPLE.floats;
  io.$.tally.samples[at + SAMPLE.x] = body.x;
  io.$.tally.samples[at + SAMPLE.y] = body.y;
  io.$.tally.samples[at + SAMPLE.damage] = hit.damage;
  io.$.tally.samples[at + SAMPLE.crit] = hit.crit;
}

// As much of a shape as a test for contact reads. Most tests miss, and loads are what they cost.
fn outlineOf(index: u32, kind: f32, fresh: f32) -> Shape {
  var shape: Shape;
  shape.x = io.$.orders.shapes[index].x;
  shape.y = io.$.orders.shapes[index].y;
  shape.dx = io.$.orders.shapes[index].dx;
  shape.dy = io.$.orders.shapes[index].dy;
  shape.radius = io.$.orders.shapes[index].radius;
  shape.kind = kind;
  shape.fresh = fresh;
  return shape;
}

// Applies a shape that `rules.meets` has just found to reach the body. `exposure` is what any shield lets through.
fn takeHit(body: ptr<function, Body>, met: Hit, index: u32, outline: Shape, exposure: f32, heavy: bool) {
  var hit = met;
  hit.exposure = exposure * (1 - io.$.orders.armour[natural((*body).strain * FAMILY_COUNT + io.$.orders.shapes[index].family)]);
  var shape = outline;
  shape.damage = io.$.orders.shapes[index].damage;
  shape.recoil = io.$.orders.shapes[index].recoil;
  shape.salt = io.$.orders.shapes[index].salt;
  shape.source = io.$.orders.shapes[index].source;
  var dartState = 0u;
  if (shape.kind == SHAPE_KIND.dart) { dartState = io.$.tally.darts[natural(io.$.orders.shapes[index].slot)]; }
  rules.strike(&hit, body, shape, f32(dartState), io.$.tick.scene);
  if (hit.damage == 0) { return; }

  if (heavy) {
    atomicAdd(&io.$.tally.heavyDamage[natural(shape.source)], natural(hit.dealt));
  } else {
    atomicAdd(&io.$.tally.fodderDamage[natural(shape.source)], natural(hit.dealt));
  }
  if ((*body).bearer == 0) { return; }
  sampleHit(*body, hit);
  if ((*body).health == 0) { markNearest(READING.nearestKill, *body, vec2f((*body).x, (*body).y)); }
}

fn offerToStop(body: Body, dart: u32) {
  var hit = Hit();
  let stop = u32(rules.offerStop(&hit, body, outlineOf(dart, SHAPE_KIND.dart, 1)));
  if (stop != 0) { atomicMax(&io.$.tally.dartOffers[natural(io.$.orders.shapes[dart].slot)], stop); }
}

fn offerAsTarget(body: Body) {
  if (!rules.isTarget(body)) { return; }
  let ahead = vec2f(body.x, body.y) + vec2f(body.vx, body.vy) * rules.aimLead(body, io.$.tick.scene);
  markNearest(READING.nearestTarget, body, ahead);
}
