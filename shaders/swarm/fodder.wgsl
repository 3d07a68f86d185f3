// One tick of one fodder enemy: take hits, move, and in turns either steer or bin itself.
// They share a pass so that each record is read once and written once.

fn nextLink(link: u32) -> u32 {
  let next = link >> LINK.nextShift;
  if (next == 0) { return 0; }
  return io.$.orders.links[next];
}

fn strainOf(body: Body) -> Strain {
  let words = io.$.orders.strains[natural(body.strain)];
  let first = unpack4x8snorm(words.x);
  let second = unpack4x8snorm(words.y);
  return Strain(first.x, first.y, first.z, first.w, second.x, second.y, second.z);
}

fn exposureIn(tile: i32, body: Body) -> f32 {
  let claim = io.$.claims[tile];
  if (claim == 0) { return 1; }
  return rules.shelterOf(body, io.$.heavies[claim & CLAIM.slotMask]);
}

fn takeHits(body: ptr<function, Body>, tile: i32, firstLink: u32, strain: Strain) {
  (*body).flash = max((*body).flash - 1, 0);
  for (var link = firstLink; link != 0 && (*body).health > 0; link = nextLink(link)) {
    let index = link & LINK.shapeMask;
    let outline = outlineOf(index, f32((link >> LINK.kindShift) & 3), f32((link >> LINK.freshShift) & 1));
    var hit = Hit();
    if (rules.meets(&hit, *body, outline)) {
      takeHit(body, hit, index, outline, exposureIn(tile, *body), false);
    } else if (io.$.tick.binning == 0 && outline.kind <= SHAPE_KIND.dart) {
      rules.dodge(body, outline, strain);
    }
  }
  if ((*body).health > 0) { return; }
  atomicAdd(&io.$.tally.totals[TOTAL.fodderKills], 1);
  rules.ignite(body);
}

fn swim(body: ptr<function, Body>, tile: i32, strain: Strain, wasBinned: bool) {
  let scene = io.$.tick.scene;
  separate(body, wasBinned);
  let claim = io.$.claims[tile];
  if (claim != 0) { rules.partAroundHeavy(body, io.$.heavies[claim & CLAIM.slotMask]); }
  rules.partAroundPlayer(body, scene);
  let crowd = io.$.crowds[tileIndex(tilePlace(vec2f(rules.feelerX(*body), rules.feelerY(*body))))];
  (*body).speed = rules.fodderSpeed(FODDER_SPEEDS[natural((*body).kind)], (*body).id, strain);
  rules.steer(body, crowd, scene);
  rules.yieldToWater(body, crowd, strain);
  rules.hunt(body, strain, scene);
  rules.flank(body, strain, scene);
}

fn tallyFitness(body: Body) {
  atomicAdd(&io.$.tally.strainLife[natural(body.strain)], 1);
  let menace = natural(rules.menaceOf(body, io.$.tick.scene));
  if (menace != 0) { atomicAdd(&io.$.tally.strainMenace[natural(body.strain)], menace); }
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
    let sting = natural(FODDER_STINGS[natural((*body).kind)]);
    atomicAdd(&io.$.tally.totals[TOTAL.sting], sting);
    atomicAdd(&io.$.tally.strainHarm[natural((*body).strain)], sting);
  }
  if ((*body).bearer == 0) { return; }
  if (io.$.tick.census == 1) { tallyFitness(*body); }
  offerAsTarget(*body);
  for (var link = firstLink; (link & LINK.darts) != 0; link = nextLink(link)) {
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
  var strain: Strain;
  if (io.$.tick.binning == 0) { strain = strainOf(body); }
  if (body.motion != MOTION.ember) { takeHits(&body, tile, firstLink, strain); }
  if (body.motion == MOTION.ember) {
    rules.smoulder(&body);
  } else if (io.$.tick.binning == 0) {
    swim(&body, tile, strain, slot < io.$.slots.firstNew);
  }
  rules.advance(&body);
  if (body.motion != MOTION.ember) { arrive(&body, firstLink); }
  io.$.fodder[slot] = packFodder(body);
}
