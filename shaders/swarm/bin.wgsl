// Aggregate bins. Every enemy adds itself to one word of a fine grid, and in the next tick treats each of the 2×2 cells
// nearest to it as so many bodies at their centroid. The cost is the same however deep the pile, and integer sums do not
// depend on thread order. src/swarm/grids.ts describes the word.

const STEP_MASK = CELL.steps - 1;
const HALF_CELL = CELL.steps / 2;

// One multiplication, which no compiler can fuse, so that the next tick subtracts the very same word.
fn stepsOf(body: Body) -> vec2i {
  return whole2(floor(vec2f(body.x, body.y) * io.$.tick.cellScale)) + io.$.tick.cellOrigin;
}

fn cellIndex(steps: vec2i) -> i32 {
  return (steps.y >> CELL.stepBits) * io.$.tick.cellColumns + (steps.x >> CELL.stepBits);
}

fn cellWord(steps: vec2i) -> u32 {
  let offset = vec2u(steps & vec2i(STEP_MASK));
  return 1 | (offset.x << CELL.xShift) | (offset.y << CELL.yShift);
}

fn addToCell(body: Body) {
  let steps = stepsOf(body);
  atomicAdd(&io.$.cellSums[cellIndex(steps)], cellWord(steps));
}

// `offset` is the enemy's place in steps, from the corner of the cell.
fn pushFrom(cell: i32, offset: vec2i, home: i32, own: u32) -> vec2f {
  let word = io.$.cells[cell] - select(0, own, cell == home);
  let count = i32(word & CELL.countMask);
  let sums = vec2i(vec2u((word >> CELL.xShift) & CELL.sumMask, word >> CELL.yShift));
  let away = vec2f(offset * count - select(vec2i(count * HALF_CELL), sums, count <= CELL.exactCount)) * CELL.spacingsPerStep;
  return away * rules.pushWeight(dot(away, away), f32(count));
}

fn separate(body: ptr<function, Body>, wasBinned: bool) {
  let steps = stepsOf(*body);
  let home = cellIndex(steps);
  let own = select(0, cellWord(steps), wasBinned);
  let above = cellIndex(steps - HALF_CELL);
  let below = above + io.$.tick.cellColumns;
  let offset = ((steps - HALF_CELL) & vec2i(STEP_MASK)) + HALF_CELL;
  let push = pushFrom(above, offset, home, own)
    + pushFrom(above + 1, offset - vec2i(CELL.steps, 0), home, own)
    + pushFrom(below, offset - vec2i(0, CELL.steps), home, own)
    + pushFrom(below + 1, offset - CELL.steps, home, own);
  let kick = push * rules.pushKick(dot(push, push), io.$.tick.scene.spacing);
  (*body).kickX += kick.x;
  (*body).kickY += kick.y;
}
