// Turns the light that splat.wgsl gathered into colour. It saturates softly, so a dense crowd glows towards white.

@fragment
fn develop(pixel: Cover) -> @location(0) vec4f {
  let word = io.$.splats[u32(pixel.position.y) * u32(io.$.view.pixels.x) + u32(pixel.position.x)];
  let sums = vec3u(word & SPLAT.channelMask, (word >> SPLAT.greenShift) & SPLAT.channelMask, word >> SPLAT.blueShift);
  return vec4f(1 - exp(vec3f(sums) * (-SPLAT.exposure / SPLAT.steps)), 0);
}
