// Applies hits to fodder and heavies alike. Every result is an integer sum or maximum, so thread order cannot show.

// Applies a shape that has just met the body. `shelter` is what any shield lets through.
fn takeHit(body: ptr<function, Body>, index: i32, outline: Shape, shelter: i32) {
  let shape = withImpact(index, outline);
  var dartState = 0;
  if (shape.kind == SHAPE_KIND.dart) { dartState = io.$.tally.darts[shape.slot]; }
  if (!rules.lands(*body, shape, dartState)) { return; }
  let exposure = rules.exposureTo(*body, strainOf(*body), shape, io.$.tick.scene);
  if (exposure == 0) { return; }
  if (shape.stimulus == STIMULUS.lure) { rules.lure(body, shape); }
  if (shape.stimulus != STIMULUS.none) { stimulate(body, shape.stimulus, shape.source, 0); }
  if (!rules.wounds(*body, shape)) { return; }

  var hit = Hit();
  rules.wound(&hit, body, shape, rules.part(shelter, exposure));
  tallyHit(*body, hit, shape.source);
  if ((*body).proxy == 1) { sampleHit(*body, hit, shape.source); }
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
