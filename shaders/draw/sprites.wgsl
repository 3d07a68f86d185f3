// The sprites that the CPU lists: scenery, weapons, effects and the ship.

@vertex
fn listed(@builtin(vertex_index) vertex: u32) -> Corner {
  let sprite = io.$.sprites[vertex / 4];
  // The game hears of a dart's end some ticks late, but the swarm knows now.
  if (sprite.dart > 0 && io.$.darts[u32(sprite.dart) - 1] == DART.spent) { return HIDDEN; }
  return cornerOf(sprite, vertex);
}
