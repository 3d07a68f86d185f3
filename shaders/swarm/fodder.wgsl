// One tick of one fodder enemy: take hits, separate, move, and bin for the next tick.
// They share a pass so that each record is read once and written once.

fn takeHits(body: ptr<function, Body>, tile: i32) {
  var link = io.$.orders.firstLinks[tile];
  while (link != 0 && (*body).health > 0) {
    let entry = io.$.orders.links[link];
    let shape = io.$.orders.shapes[entry & LINK.shapeMask];
    let dealt = takeHit(body, shape);
    if (dealt != 0) { atomicAdd(&io.$.tally.fodderDamage[u32(shape.source)], dealt); }
    link = entry >> LINK.nextShift;
  }
}

fn swim(body: ptr<function, Body>, tile: i32, wasBinned: bool) {
  let scene = io.$.orders.scene;
  separate(body, wasBinned);
  let claim = io.$.claims[tile];
  if (claim != 0) { rules.partAroundHeavy(body, io.$.heavies[claim & CLAIM.slotMask]); }
  rules.partAroundPlayer(body, scene);
  let felt = tileIndex(tilePlace(vec2f(rules.feelerX(*body), rules.feelerY(*body))));
  rules.steer(body, io.$.crowds[felt], scene);
  rules.advance(body);
}

fn arrive(body: ptr<function, Body>) {
  let tile = tileOf(*body);
  addToCell(*body);
  atomicAdd(&io.$.tally.heads[tile], 1);
  if (rules.touchesPlayer(*body, io.$.orders.scene)) {
    (*body).flash = FODDER.flashTicks;
    atomicAdd(&io.$.tally.totals[TOTAL.sting], u32(FODDER_STINGS[u32((*body).kind)]));
  }
  if ((*body).bearer == 0) { return; }
  offerAsTarget(*body);
  var link = io.$.orders.firstLinks[tile];
  while (link != 0) {
    let entry = io.$.orders.links[link];
    offerToStop(*body, io.$.orders.shapes[entry & LINK.shapeMask]);
    link = entry >> LINK.nextShift;
  }
}

fn live(body: ptr<function, Body>, wasBinned: bool) {
  let tile = tileOf(*body);
  (*body).flash = max((*body).flash - 1, 0);
  takeHits(body, tile);
  if ((*body).health == 0) {
    atomicAdd(&io.$.tally.totals[TOTAL.fodderKills], 1);
    rules.ignite(body);
    return;
  }
  swim(body, tile, wasBinned);
  if (rules.hasEscaped(*body)) {
    atomicAdd(&io.$.tally.totals[TOTAL.escaped], 1);
    (*body).health = 0;
    return;
  }
  arrive(body);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn stepFodder(@builtin(global_invocation_id) thread: vec3u) {
  let slot = thread.x;
  if (slot >= io.$.slots.used) { return; }
  let record = io.$.fodder[slot];
  if (isEmpty(record)) { return; }

  var body = unpackFodder(record);
  if (body.motion != MOTION.ember) { live(&body, slot < io.$.slots.firstNew); }
  if (body.motion == MOTION.ember) { rules.smoulder(&body); }
  io.$.fodder[slot] = packFodder(body);
}
