// One tick of one fodder enemy: take hits, separate or bin, steer and move.
// They share a pass so that each record is read once and written once.

fn nextLink(link: u32) -> u32 {
  let next = link >> LINK.nextShift;
  if (next == 0) { return 0; }
  return io.$.orders.links[next];
}

fn takeHits(body: ptr<function, Body>, firstLink: u32) {
  (*body).flash = max((*body).flash - 1, 0);
  for (var link = firstLink; link != 0 && (*body).health > 0; link = nextLink(link)) {
    let index = link & LINK.shapeMask;
    let outline = outlineOf(index, f32((link >> LINK.kindShift) & 3), f32((link >> LINK.freshShift) & 1));
    takeHit(body, index, outline, false);
  }
  if ((*body).health > 0) { return; }
  atomicAdd(&io.$.tally.totals[TOTAL.fodderKills], 1);
  rules.ignite(body);
}

fn swim(body: ptr<function, Body>, tile: i32, wasBinned: bool) {
  let scene = io.$.tick.scene;
  if (io.$.tick.binning == 0) { separate(body, wasBinned); }
  let claim = io.$.claims[tile];
  if (claim != 0) { rules.partAroundHeavy(body, io.$.heavies[claim & CLAIM.slotMask]); }
  rules.partAroundPlayer(body, scene);
  let felt = tileIndex(tilePlace(vec2f(rules.feelerX(*body), rules.feelerY(*body))));
  rules.steer(body, io.$.crowds[felt], scene);
}

fn arrive(body: ptr<function, Body>, firstLink: u32) {
  if (rules.hasEscaped(*body)) {
    atomicAdd(&io.$.tally.totals[TOTAL.escaped], 1);
    (*body).health = 0;
    return;
  }
  if (io.$.tick.binning == 1) { addToCell(*body); }
  if (io.$.tick.census == 1) { atomicAdd(&io.$.tally.heads[tileOf(*body)], 1); }
  if (rules.touchesPlayer(*body, io.$.tick.scene)) {
    (*body).flash = FODDER.flashTicks;
    atomicAdd(&io.$.tally.totals[TOTAL.sting], u32(FODDER_STINGS[u32((*body).kind)]));
  }
  if ((*body).bearer == 0) { return; }
  offerAsTarget(*body);
  for (var link = firstLink; link != 0; link = nextLink(link)) {
    if (((link >> LINK.kindShift) & 3) == SHAPE_KIND.dart) { offerToStop(*body, link & LINK.shapeMask); }
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn stepFodder(@builtin(global_invocation_id) thread: vec3u) {
  let slot = thread.x;
  if (slot >= io.$.slots.used) { return; }
  let record = io.$.fodder[slot];
  if (isEmpty(record)) { return; }

  var body = unpackFodder(record);
  let tile = tileOf(body);
  let firstLink = io.$.orders.firstLinks[tile];
  if (body.motion != MOTION.ember) { takeHits(&body, firstLink); }
  if (body.motion != MOTION.ember) { swim(&body, tile, slot < io.$.slots.firstNew); } else { rules.smoulder(&body); }
  rules.advance(&body);
  if (body.motion != MOTION.ember) { arrive(&body, firstLink); }
  io.$.fodder[slot] = packFodder(body);
}
