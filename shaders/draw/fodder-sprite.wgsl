// The sprite of the fodder in a slot, straight from the simulation's buffer. An empty slot gives one of no size.

fn lookOf(body: Body) -> Look {
  return io.$.looks[natural(body.kind * LOOKS_PER_KIND + body.strain)];
}

fn fodderSprite(slot: u32) -> Sprite {
  var sprite: Sprite;
  if (slot >= io.$.slots.used) { return sprite; }
  let record = io.$.fodder[slot];
  if (isEmpty(record)) { return sprite; }
  let body = unpackFodder(record);
  drawing.dressFodder(&sprite, body, lookOf(body), io.$.view.moment);
  return sprite;
}
