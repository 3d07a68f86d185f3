// Pushes an enemy away from the bodies in the 2×2 cells nearest to it.

fn othersIn(cell: i32, home: i32, own: i32) -> i32 {
  return io.$.cells[cell] - select(0, own, cell == home);
}

fn separate(body: ptr<function, Body>, wasBinned: bool) {
  let steps = stepsOf(*body);
  let home = cellOf(steps);
  let own = select(0, rules.cellWord(steps.x, steps.y), wasBinned);
  let above = cellOf(steps - HALF_CELL);
  let below = above + io.$.tick.scene.cellColumns;
  // The enemy's place from the corner of the first cell, and from that of the last.
  let first = ((steps - HALF_CELL) & vec2i(CELL_STEPS - 1)) + HALF_CELL;
  let last = first - CELL_STEPS;
  var push = Push();
  rules.addPush(&push, othersIn(above, home, own), first.x, first.y);
  rules.addPush(&push, othersIn(above + 1, home, own), last.x, first.y);
  rules.addPush(&push, othersIn(below, home, own), first.x, last.y);
  rules.addPush(&push, othersIn(below + 1, home, own), last.x, last.y);
  rules.yieldToPush(body, push, io.$.tick.scene);
}
