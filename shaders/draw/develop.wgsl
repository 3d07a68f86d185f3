// Turns the light that splat.wgsl gathered into colour.

fn lightAt(index: u32) -> vec3f {
  let word = io.$.splats[index];
  return vec3f(vec3u(word & SPLAT.channelMask, (word >> SPLAT.greenShift) & SPLAT.channelMask, word >> SPLAT.blueShift))
    * vec3f(1, 1, SPLAT.blueStep);
}

@fragment
fn develop(pixel: Cover) -> @location(0) vec4f {
  let size = vec2u(whole2(io.$.view.pixels));
  let here = vec2u(whole2(floor(pixel.position.xy)));
  let next = min(here + 1, size - 1);
  // Two neighbours take the edge off streaks that are one pixel wide.
  let sum = 2 * lightAt(here.y * size.x + here.x) + lightAt(here.y * size.x + next.x) + lightAt(next.y * size.x + here.x);
  let light = sum * (SPLAT.exposure / (4 * SPLAT.steps));
  // Brightness saturates and the hue is kept, so that kinds and strains show; only a dense crowd glows towards white.
  let peak = max(light.r, max(light.g, light.b)) + 1e-6;
  let white = select(vec3f(1, 0.95, 0.8), vec3f(0.88, 0.96, 1), light.r < peak * 0.98);
  let hue = mix(light / peak, white, smoothstep(SPLAT.paleFrom, SPLAT.whiteAt, peak));
  return vec4f(hue * pow(1 - exp(-peak), SPLAT.gamma), 0);
}
