// Fodder of a few pixels is not worth two triangles: each adds its light straight to the pixels along its body.
// A pixel is one word: 11 bits of red, 11 of green and 10 of blue, in SPLAT.steps to full brightness.

fn toPixels(clip: vec2f) -> vec2f {
  return clip * vec2f(0.5, -0.5) * io.$.view.pixels;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn splat(@builtin(global_invocation_id) thread: vec3u) {
  let sprite = fodderSprite(thread.x);
  if (sprite.breadth == 0) { return; }
  let size = io.$.view.pixels;
  let centre = toPixels((io.$.view.matrix * vec4f(sprite.x, sprite.y, 0, 1)).xy) + size / 2;
  let axis = toPixels((io.$.view.matrix * vec4f(sprite.axisX, sprite.axisY, 0, 0)).xy);
  let taps = io.$.view.splatTaps;

  // As much light in all as its quad would give, fading from the head to the tail.
  let area = 4 * dot(axis, axis) * sprite.breadth * SWARM_LOOK.splatCoverage;
  let light = vec3f(sprite.red, sprite.green, sprite.blue / SPLAT.blueStep) * (area * SPLAT.steps / (taps * (taps + 1) / 2));
  // Rounding at a level of its own keeps the faintest fodder from all rounding to nothing.
  let dither = fract(sprite.x * 61 + sprite.y * 37);
  let stride = normalize(axis + 1e-6);
  for (var tap = 0.0; tap < taps; tap += 1) {
    let pixel = centre + stride * ((taps - 1) / 2 - tap);
    if (any(pixel < vec2f(0)) || any(pixel >= size)) { continue; }
    let amount = floor(light * (taps - tap) + dither);
    let word = natural(amount.r) | (natural(amount.g) << SPLAT.greenShift) | (natural(amount.b) << SPLAT.blueShift);
    let place = whole2(floor(pixel));
    atomicAdd(&io.$.splats[place.y * whole(size.x) + place.x], word);
  }
}
