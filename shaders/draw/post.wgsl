// Bloom and the shading of the water. Its GLSL twin is shaders/webgl/post.frag.

fn blurred(uv: vec2f) -> vec3f {
  let texel = 1 / vec2f(textureDimensions(io.$.source));
  let flipped = vec2f(texel.x, -texel.y);
  let sum = textureSampleLevel(io.$.source, io.$.filtering, uv + texel, 0)
    + textureSampleLevel(io.$.source, io.$.filtering, uv - texel, 0)
    + textureSampleLevel(io.$.source, io.$.filtering, uv + flipped, 0)
    + textureSampleLevel(io.$.source, io.$.filtering, uv - flipped, 0);
  return sum.rgb / 4;
}

// Weighting by brightness lets what shines bloom and leaves the scenery out.
@fragment
fn brighten(pixel: Cover) -> @location(0) vec4f {
  let colour = blurred(pixel.uv);
  return vec4f(colour * min(2 * max(colour.r, max(colour.g, colour.b)), 1), 1);
}

@fragment
fn shrink(pixel: Cover) -> @location(0) vec4f {
  return vec4f(blurred(pixel.uv), 1);
}

// Blended over the next larger level, of which it keeps the rest.
@fragment
fn widen(pixel: Cover) -> @location(0) vec4f {
  return vec4f(blurred(pixel.uv), 1) * 0.62;
}

@fragment
fn compose(pixel: Cover) -> @location(0) vec4f {
  let scene = textureLoad(io.$.scene, vec2i(pixel.position.xy), 0).rgb;
  let bloom = textureSampleLevel(io.$.source, io.$.filtering, pixel.uv, 0).rgb * io.$.view.bloom * 0.85;
  let fromSun = (pixel.uv - vec2f(0.42, -0.25)) * vec2f(0.75, 0.8);
  let water = vec3f(0.004, 0.008, 0.024) + io.$.view.sunlight * exp(-3.2 * dot(fromSun, fromSun));
  // Noise of one step hides the bands that eight bits would leave in water this dark.
  let dither = (fract(dot(pixel.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5) / 255;
  return vec4f(1 - (1 - scene) * (1 - bloom) * (1 - water) + dither, 1);
}
