// One triangle that covers the target.

struct Cover {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> Cover {
  let uv = vec2f(f32(vertex & 1), f32(vertex >> 1)) * 2;
  return Cover(vec4f(uv * vec2f(2, -2) + vec2f(-1, 1), 0, 1), uv);
}
