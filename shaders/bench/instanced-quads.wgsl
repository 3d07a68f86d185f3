// The textbook way to draw a crowd, which Teem's is measured against: one instance of a quad for each enemy.

@vertex
fn oneQuadEach(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slot: u32) -> Corner {
  return cornerOf(fodderSprite(slot), vertex);
}
