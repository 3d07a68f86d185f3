// Turns a Sprite into the corners of a quad, and paints it from the atlas.

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) colour: vec4f,
}

// Every corner at one point outside the view: no triangle.
const HIDDEN = Corner(vec4f(2, 2, 0, 1), vec2f(), vec4f());

fn quadIndex(vertex: u32, batch: u32) -> u32 {
  return batch * QUADS_PER_BATCH + vertex / 4;
}

fn cornerOf(sprite: Sprite, vertex: u32) -> Corner {
  let unit = vec2f(f32(vertex & 1), f32((vertex >> 1) & 1));
  let side = 2 * unit - 1;
  let axis = vec2f(sprite.axisX, sprite.axisY);
  let world = vec2f(sprite.x, sprite.y) + axis * side.x + vec2f(-axis.y, axis.x) * sprite.breadth * side.y;
  return Corner(
    io.$.view.matrix * vec4f(world, 0, 1),
    vec2f(sprite.u, sprite.v) + vec2f(sprite.width, sprite.height) * unit,
    vec4f(sprite.red, sprite.green, sprite.blue, sprite.alpha),
  );
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
  return textureSample(io.$.atlas, io.$.filtering, corner.uv) * corner.colour;
}
