// A dish's particles as quads, straight from the buffer that they are simulated in. Each entry point is one layer.

// A layer with several quads to a particle lists the first of every particle, then the second.
struct Piece {
  slot: u32,
  part: u32,
  particle: FloatParticle,
  look: Look,
}

fn pieceAt(vertex: u32, batch: u32) -> Piece {
  let quad = quadIndex(vertex, batch);
  let count = u32(io.$.staging.count);
  let particle = decodeParticle(io.$.particles[quad % count]);
  return Piece(quad % count, quad / count, particle, io.$.looks[natural(particle.species * CASTE_COUNT + particle.caste)]);
}

fn markedPlace(slot: u32, mark: u32) -> vec2f {
  let marked = decodeParticle(io.$.marks[(mark % TRAIL.marks) * u32(io.$.staging.count) + slot]);
  return vec2f(marked.x, marked.y);
}

fn wakeOf(slot: u32, link: u32) -> Wake {
  let mark = u32(io.$.staging.newestMark) + TRAIL.marks - link;
  let newer = markedPlace(slot, mark + 1);
  let older = markedPlace(slot, mark);
  return Wake(newer.x, newer.y, older.x, older.y);
}

@vertex
fn auras(@builtin(vertex_index) vertex: u32, @builtin(instance_index) batch: u32) -> Corner {
  let piece = pieceAt(vertex, batch);
  if (piece.part > 0) { return HIDDEN; }
  var sprite: Sprite;
  drawing.dressAura(&sprite, piece.particle, piece.look, io.$.looks[SHAPE.glow], io.$.looks[SHAPE.ring], io.$.staging);
  return cornerOf(sprite, vertex);
}

@vertex
fn trails(@builtin(vertex_index) vertex: u32, @builtin(instance_index) batch: u32) -> Corner {
  let piece = pieceAt(vertex, batch);
  if (piece.part >= TRAIL.marks) { return HIDDEN; }
  let wake = wakeOf(piece.slot, piece.part);
  var sprite: Sprite;
  drawing.dressTrail(&sprite, piece.particle, piece.look, io.$.looks[SHAPE.line], wake, f32(piece.part), io.$.staging);
  return cornerOf(sprite, vertex);
}

@vertex
fn bodies(@builtin(vertex_index) vertex: u32, @builtin(instance_index) batch: u32) -> Corner {
  let piece = pieceAt(vertex, batch);
  if (piece.part > 0) { return HIDDEN; }
  var sprite: Sprite;
  drawing.dressBody(&sprite, piece.particle, piece.look, wakeOf(piece.slot, 2), io.$.staging);
  return cornerOf(sprite, vertex);
}

@vertex
fn arrows(@builtin(vertex_index) vertex: u32, @builtin(instance_index) batch: u32) -> Corner {
  let piece = pieceAt(vertex, batch);
  if (piece.part > 1) { return HIDDEN; }
  var sprite: Sprite;
  drawing.dressArrow(&sprite, piece.particle, io.$.looks[SHAPE.line + piece.part], f32(piece.part), io.$.staging);
  return cornerOf(sprite, vertex);
}

@vertex
fn halos(@builtin(vertex_index) vertex: u32) -> Corner {
  let particle = decodeParticle(io.$.particles[u32(io.$.staging.watched)]);
  var sprite: Sprite;
  drawing.dressHalo(&sprite, particle, io.$.looks[SHAPE.ring], f32(vertex / 4), io.$.staging);
  return cornerOf(sprite, vertex);
}
