// Reads this tick's ships, skeletons and shapes.

fn shipAt(index: i32) -> ShipPose {
  return codecs.ship.load(io.$.tick.ships[index]);
}

fn huntedBy(body: Body) -> ShipPose {
  var hunted = shipAt(0);
  for (var ship = 1; ship < io.$.tick.scene.shipCount; ship++) {
    if (rules.prefers(body, shipAt(ship), hunted)) { hunted = shipAt(ship); }
  }
  return hunted;
}

fn skeletonOf(body: Body) -> Skeleton {
  return codecs.skeleton.load(io.$.tick.skeletons[body.heading]);
}

fn outlineOf(index: i32) -> Shape {
  return codecs.outline.load(io.$.orders.shapes[2 * index], Shape());
}

fn withImpact(index: i32, outline: Shape) -> Shape {
  return codecs.impact.load(io.$.orders.shapes[2 * index + 1], outline);
}
