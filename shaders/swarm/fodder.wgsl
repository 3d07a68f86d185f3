// One tick of one fodder enemy: take hits, move, and in turns either steer or bin itself.
// They share a pass so that each record is read once and written once.

fn nextLink(link: i32) -> i32 {
  let next = link >> LINK.nextShift;
  if (next == 0) { return 0; }
  return io.$.orders.links[next];
}

fn claimant(claim: i32) -> Body {
  return codecs.heavy.load(io.$.tally.heavies[claim & CLAIM.slotMask]);
}

fn shelterIn(tile: i32, body: Body) -> i32 {
  let claim = io.$.tiles.claims[tile];
  if (claim == 0) { return ONE; }
  return rules.shelterOf(body, claimant(claim));
}

fn takeHits(body: ptr<function, Body>, tile: i32, firstLink: i32) {
  (*body).flash = max((*body).flash - 1, 0);
  for (var link = firstLink; link != 0 && (*body).health > 0; link = nextLink(link)) {
    let index = link & LINK.shapeMask;
    let outline = outlineOf(index);
    if (rules.meets(*body, outline)) { takeHit(body, index, outline, shelterIn(tile, *body)); }
  }
}

fn swim(body: ptr<function, Body>, tile: i32, crowd: Crowd, wasBinned: bool) {
  let scene = io.$.tick.scene;
  let strain = strainOf(*body);
  separate(body, wasBinned);
  if (rules.keepsPlace(*body)) {
    keepPlace(body);
    return;
  }
  let ship = huntedBy(*body);
  var toward = Bearing();
  rules.takeBearing(&toward, *body, ship);
  let claim = io.$.tiles.claims[tile];
  if (claim != 0) { rules.partAroundHeavy(body, claimant(claim)); }
  rules.partAroundShip(body, toward);
  rules.divert(&toward, *body);
  rules.feelCrowd(body, crowd, strain);
  (*body).speed = rules.fodderSpeed(FODDER_SPEEDS[(*body).kind], *body, strain, scene);
  rules.steer(body, crowd, ship, toward, scene);
  rules.followInstinct(body, strain, toward, scene);
  rules.followGait(body, scene);
  rules.followWish(body);
  if (strain.shed == 0) { rules.meetIce(body, crowd); }
}

fn touchShip(body: ptr<function, Body>, ship: i32) {
  if (!rules.touches(*body, shipAt(ship))) { return; }
  (*body).flash = FODDER.flashTicks;
  atomicAdd(&io.$.tally.contact[ship], FODDER_CONTACT[(*body).kind]);
  atomicAdd(&io.$.tally.strainHarm[rules.actingStrain(*body)], FODDER_CONTACT[(*body).kind]);
}

// The first is outside the loop, where a software adapter reads it once for all of its threads.
fn touchShips(body: ptr<function, Body>) {
  touchShip(body, 0);
  for (var ship = 1; ship < io.$.tick.scene.shipCount; ship++) { touchShip(body, ship); }
}

fn countProxy(body: Body) {
  signalState(body);
  countMember(body);
  atomicAdd(&io.$.tally.stateCounts[body.state], 1);
  let menace = rules.menaceOf(body, rules.distanceTo(body, huntedBy(body)));
  if (menace != 0) { atomicAdd(&io.$.tally.strainMenace[rules.actingStrain(body)], menace); }
}

fn arrive(body: ptr<function, Body>, firstLink: i32) {
  let scene = io.$.tick.scene;
  if (rules.hasEscaped(*body)) {
    atomicAdd(&io.$.tally.escaped, 1);
    (*body).health = 0;
    return;
  }
  if (scene.binning == 1) { addToCell(*body); }
  if (scene.census == 1) { atomicAdd(&io.$.tally.tileCounts[rules.tileOf((*body).x, (*body).y)], 1); }
  if (rules.isBelow(*body, scene)) { return; }
  touchShips(body);
  if ((*body).proxy == 0) { return; }
  if (scene.census == 1) { countProxy(*body); }
  offerAsTarget(*body);
  for (var link = firstLink; (link & LINK.darts) != 0; link = nextLink(link)) {
    let index = link & LINK.shapeMask;
    if ((link & LINK.dart) != 0) { offerToStop(*body, index, outlineOf(index)); }
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn stepFodder(@builtin(global_invocation_id) thread: vec3u) {
  let slot = i32(thread.x);
  if (slot >= io.$.slots.used) { return; }
  var body = codecs.fodder.load(io.$.fodder[slot]);
  if (body.health == 0) { return; }

  let steering = io.$.tick.scene.binning == 0;
  let tile = rules.tileOf(body.x, body.y);
  let firstLink = io.$.orders.firstLinks[tile];
  var crowd: Crowd;
  if (body.motion != MOTION.spark) {
    if (steering) { crowd = crowdAround(body); }
    takeHits(&body, tile, firstLink);
    if (io.$.tick.scene.census == 1 && body.health > 0) { settleState(&body, crowd); }
    if (body.health == 0) { tallyDeath(body); }
    if (steering && body.health > 0) { regroup(&body); }
    if (body.health == 0) { rules.becomeSpark(&body); }
  }
  if (body.motion == MOTION.spark) {
    rules.fadeSpark(&body);
  } else if (steering && !rules.isSolid(body)) {
    swim(&body, tile, crowd, slot < io.$.slots.firstNew);
  }
  followTerrain(&body);
  rules.advance(&body);
  if (body.motion != MOTION.spark) { arrive(&body, firstLink); }
  io.$.fodder[slot] = codecs.fodder.store(body);
}
