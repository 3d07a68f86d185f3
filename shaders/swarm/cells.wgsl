// The fine grid: an enemy adds itself in one tick and feels its neighbours in the next. Integer sums do not depend on
// thread order.

fn stepsOf(body: Body) -> vec2i {
  let scene = io.$.tick.scene;
  return vec2i(rules.stepsAlong(body.x, scene.cellOriginX, scene), rules.stepsAlong(body.y, scene.cellOriginY, scene));
}

fn cellOf(steps: vec2i) -> i32 {
  return rules.cellAt(steps.x, steps.y, io.$.tick.scene);
}

fn addToCell(body: Body) {
  let steps = stepsOf(body);
  atomicAdd(&io.$.cellSums[cellOf(steps)], rules.cellWord(steps.x, steps.y));
}
