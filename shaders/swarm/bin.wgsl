// Aggregate bins. Every enemy adds itself to one word of a fine grid, and in the next tick treats each of the 3×3 cells
// around it as so many bodies at their centroid. The cost is the same however deep the pile, and integer sums do not
// depend on thread order. src/swarm/grids.ts describes the word.

const STEP_MASK = CELL.steps - 1;

// One multiplication, which no compiler can fuse, so that the next tick subtracts the very same word.
fn stepsOf(body: Body, origin: vec2i) -> vec2i {
  return vec2i(floor(vec2f(body.x, body.y) * io.$.orders.cellScale)) + origin;
}

fn cellIndex(steps: vec2i) -> i32 {
  return (steps.y >> CELL.stepBits) * io.$.orders.cellColumns + (steps.x >> CELL.stepBits);
}

fn cellWord(steps: vec2i) -> u32 {
  let offset = vec2u(steps & vec2i(STEP_MASK));
  return 1 | (offset.x << CELL.xShift) | (offset.y << CELL.yShift);
}

fn addToCell(body: Body) {
  let steps = stepsOf(body, io.$.orders.originAfter);
  atomicAdd(&io.$.cellsAfter[cellIndex(steps)], cellWord(steps));
}

// `offset` is the enemy's place in steps, from the corner of the cell that holds `word`.
fn pushFrom(word: u32, offset: vec2f) -> vec2f {
  let count = f32(i32(word & CELL.countMask));
  let sums = vec2f(vec2i(vec2u((word >> CELL.xShift) & CELL.sumMask, word >> CELL.yShift)));
  let centroid = select(vec2f(STEP_MASK / 2.0), sums * (1 / max(count, 1)), count <= CELL.exactCount);
  let away = (offset - centroid) / CELL.steps;
  return away * rules.pushWeight(dot(away, away), count);
}

fn pushFromRow(middle: i32, own: u32, offset: vec2f) -> vec2f {
  return pushFrom(io.$.cellsBefore[middle - 1], offset + vec2f(CELL.steps, 0))
    + pushFrom(io.$.cellsBefore[middle] - own, offset)
    + pushFrom(io.$.cellsBefore[middle + 1], offset - vec2f(CELL.steps, 0));
}

fn separate(body: ptr<function, Body>, wasBinned: bool) {
  let steps = stepsOf(*body, io.$.orders.originBefore);
  let home = cellIndex(steps);
  let offset = vec2f(steps & vec2i(STEP_MASK));
  let columns = io.$.orders.cellColumns;
  let push = pushFromRow(home - columns, 0, offset + vec2f(0, CELL.steps))
    + pushFromRow(home, select(0, cellWord(steps), wasBinned), offset)
    + pushFromRow(home + columns, 0, offset - vec2f(0, CELL.steps));
  let kick = push * rules.pushKick(dot(push, push), io.$.orders.scene.spacing);
  (*body).kickX += kick.x;
  (*body).kickY += kick.y;
}
