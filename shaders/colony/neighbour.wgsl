// A particle as its neighbours see it: all that the inner loop reads, in one 16-byte load.

fn asNeighbour(record: vec4u, slot: u32, stance: f32) -> Neighbour {
  let kind = kindOf(record);
  let temper = 4 * u32(stance) + (kind & 3);
  return Neighbour(bitcast<vec2f>(record.xy), kind | (temper << 8), slot);
}

fn kindIn(neighbour: Neighbour) -> u32 {
  return neighbour.tag & 0xff;
}

fn temperIn(neighbour: Neighbour) -> u32 {
  return neighbour.tag >> 8;
}
