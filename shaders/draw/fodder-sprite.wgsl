// The sprite of the fodder in a slot, straight from the simulation's buffer. An empty slot gives one of no size.

fn lookOf(body: FloatBody) -> Look {
  return io.$.looks[natural(body.kind * LOOKS_PER_KIND + body.strain)];
}

fn stateLookOf(body: FloatBody) -> Look {
  return io.$.looks[FIRST_STATE_LOOK + natural(body.state)];
}

fn fodderSprite(slot: u32) -> Sprite {
  var sprite: Sprite;
  if (i32(slot) >= io.$.slots.used) { return sprite; }
  let body = codecs.fodder.decode(io.$.fodder[slot]);
  if (body.health == 0) { return sprite; }
  let look = lookOf(body);
  drawing.dressFodder(&sprite, body, look, io.$.view.moment);
  if (drawing.showsState(body, look)) { drawing.dressState(&sprite, body, stateLookOf(body), look, io.$.view.moment); }
  return sprite;
}
