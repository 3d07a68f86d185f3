// Linked ahead of every program.

// Floats that hold whole numbers below 2^22, as integers. Adding 1.5 × 2^23 leaves the number in the low bits. A real
// conversion must also saturate, which lavapipe does one lane at a time: it was half the cost of a tick there.
fn whole(value: f32) -> i32 {
  return bitcast<i32>(value + 12582912.0) - 0x4b400000;
}

fn whole2(value: vec2f) -> vec2i {
  return vec2i(whole(value.x), whole(value.y));
}

fn natural(value: f32) -> u32 {
  return bitcast<u32>(whole(value));
}
