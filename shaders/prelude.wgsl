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

// Integer division is slow on GPUs, so these two start from a float estimate. Within the ranges that
// src/rules/exact.ts states, it is the answer or one more however the device rounds, and a product tells which.
fn exactRoot(value: i32) -> i32 {
  let estimate = whole(floor(sqrt(f32(value)) + 0.25));
  return estimate - i32(estimate * estimate > value);
}

fn exactQuotient(a: i32, b: i32) -> i32 {
  let estimate = whole(floor(f32(a) / f32(b) + 0.25));
  return estimate - i32(estimate * b > a);
}
