// Fodder and heavies as quads. Fodder adds light, so the order of its slots cannot show.

@vertex
fn fodderQuads(@builtin(vertex_index) vertex: u32, @builtin(instance_index) batch: u32) -> Corner {
  return cornerOf(fodderSprite(quadIndex(vertex, batch)), vertex);
}

@vertex
fn heavyQuads(@builtin(vertex_index) vertex: u32) -> Corner {
  // Backwards, so that the boss, in the first slot, is on top.
  let body = codecs.heavy.decode(io.$.heavies[CAPS.heavies - 1 - vertex / 4]);
  if (body.health == 0) { return HIDDEN; }
  var sprite: Sprite;
  drawing.dressHeavy(&sprite, body, lookOf(body), io.$.view.moment);
  drawing.dimHeavy(&sprite, body, stateLookOf(body));
  return cornerOf(sprite, vertex);
}
