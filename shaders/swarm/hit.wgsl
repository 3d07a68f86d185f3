// Applies hits to fodder and heavies alike. Every result is an integer sum or maximum, so thread order cannot show.

fn sampleHit(body: Body, hit: Hit) {
  let index = atomicAdd(&io.$.tally.hitCount, 1);
  if (index < CAPS.hitSamples) {
    io.$.tally.hitSamples[index] = codecs.hitSample.store(HitSample(body.x, body.y, hit.damage, hit.crit));
  }
}

// Applies a shape that has just met the body. `shelter` is what any shield lets through.
fn takeHit(body: ptr<function, Body>, index: i32, outline: Shape, shelter: i32, heavy: bool) {
  let shape = withImpact(index, outline);
  let exposure = rules.part(shelter, ONE - io.$.orders.armour[(*body).strain * FAMILY_COUNT + shape.family]);
  var dartState = 0;
  if (shape.kind == SHAPE_KIND.dart) { dartState = io.$.tally.darts[shape.slot]; }
  var hit = Hit();
  rules.strike(&hit, body, shape, exposure, dartState, io.$.tick.scene);
  if (hit.damage == 0) { return; }

  let ship = rules.shipOf(shape.source);
  if ((*body).health == 0) {
    if (heavy) { atomicAdd(&io.$.tally.heavyKills[ship], 1); } else { atomicAdd(&io.$.tally.fodderKills[ship], 1); }
  }
  if ((*body).proxy == 0) { return; }
  atomicAdd(&io.$.tally.damageLow[shape.source], hit.dealt & DAMAGE_HALF.mask);
  if (hit.dealt > DAMAGE_HALF.mask) { atomicAdd(&io.$.tally.damageHigh[shape.source], hit.dealt >> DAMAGE_HALF.bits); }
  sampleHit(*body, hit);
  if ((*body).health > 0) { return; }
  let distance = rules.distanceTo(*body, shipAt(ship));
  atomicMax(&io.$.tally.nearestKill[ship], rules.landmarkAt(distance, (*body).x, (*body).y));
}

fn offerToStop(body: Body, index: i32, dart: Shape) {
  let stop = rules.offerStop(body, dart);
  if (stop != 0) { atomicMax(&io.$.tally.dartOffers[withImpact(index, dart).slot], stop); }
}

fn offerAsTarget(body: Body) {
  for (var ship = 0; ship < io.$.tick.scene.shipCount; ship++) {
    atomicMax(&io.$.tally.nearestTarget[ship], rules.targetMark(body, shipAt(ship), io.$.tick.scene));
  }
}
