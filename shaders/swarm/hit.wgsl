// Applies hits to fodder and heavies alike. Every result is an integer sum or maximum, so thread order cannot show.

// Its TypeScript twin is src/swarm/landmark.ts.
fn markNearest(reading: u32, body: Body, place: vec2f) {
  let nearness = u32(max(LANDMARK.farthest - i32(rules.playerDistance(body, io.$.orders.scene)), 1));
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

// Returns the health taken.
fn takeHit(body: ptr<function, Body>, shape: Shape) -> u32 {
  var dartState = 0u;
  if (shape.kind == SHAPE_KIND.dart) { dartState = io.$.tally.darts[u32(shape.detail)]; }
  var hit: Hit;
  rules.strike(&hit, body, shape, f32(dartState));
  if (hit.damage == 0) { return 0; }
  if ((*body).bearer == 1) {
    sampleHit(*body, hit);
    if ((*body).health == 0) { markNearest(READING.nearestKill, *body, vec2f((*body).x, (*body).y)); }
  }
  return u32(hit.dealt);
}

fn offerToStop(body: Body, shape: Shape) {
  if (shape.kind != SHAPE_KIND.dart) { return; }
  var hit: Hit;
  let stop = u32(rules.offerStop(&hit, body, shape));
  if (stop != 0) { atomicMax(&io.$.tally.dartOffers[u32(shape.detail)], stop); }
}

fn offerAsTarget(body: Body) {
  if (!rules.isTarget(body)) { return; }
  let ahead = vec2f(body.x, body.y) + vec2f(body.vx, body.vy) * rules.aimLead(body, io.$.orders.scene);
  markNearest(READING.nearestTarget, body, ahead);
}
