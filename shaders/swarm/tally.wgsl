// Counts what befalls an enemy, and sends its signals.

fn sendSignal(body: Body, kind: i32, mark: i32) {
  let middle = vec2i(rules.columnOf(body.x), rules.rowOf(body.y));
  for (var tile = 0; tile < 9; tile++) {
    let place = middle + vec2i(tile % 3, tile / 3) - 1;
    let strength = rules.signalStrength(body, place.x, place.y);
    if (strength == 0) { continue; }
    let at = (place.y * TILE_COLUMNS + place.x) * SIGNAL.kinds + kind;
    atomicAdd(&io.$.tally.signalCounts[at], strength);
    if (kind != STATE.none) { atomicMax(&io.$.tally.signalMarks[at], mark); }
  }
}

fn signalState(body: Body) {
  sendSignal(body, body.state, rules.markOf(body.stateSource, body.stateTimer));
}

fn sampleHit(body: Body, hit: Hit, source: i32) {
  let index = atomicAdd(&io.$.tally.hitCount, 1);
  if (index < CAPS.hitSamples) {
    io.$.tally.hitSamples[index] = codecs.hitSample.store(HitSample(body.x, body.y, hit.damage, hit.crit, source));
  }
}

// The source of the last hit. A death is tallied once, after all of a tick's hits: shaders inline every call, and a copy
// at each place that can kill took seconds to compile.
var<private> lastSource: i32;

fn tallyHit(body: Body, hit: Hit, source: i32) {
  lastSource = source;
  if (body.proxy == 0) { return; }
  atomicAdd(&io.$.tally.damageLow[source], hit.dealt & DAMAGE_HALF.mask);
  if (hit.dealt > DAMAGE_HALF.mask) { atomicAdd(&io.$.tally.damageHigh[source], hit.dealt >> DAMAGE_HALF.bits); }
}

fn tallyFodderKill(body: Body, ship: i32) {
  atomicAdd(&io.$.tally.fodderKills[ship], 1);
  if (body.proxy == 0) { return; }
  atomicAdd(&io.$.tally.slainProxies, 1);
  atomicMax(&io.$.tally.killMarks[body.id % CAPS.killMarks], rules.killMark(body, ship));
}

fn tallyDeath(body: Body) {
  let ship = rules.shipOf(lastSource);
  if (body.id < FIRST_HEAVY_ID) {
    tallyFodderKill(body, ship);
  } else {
    atomicAdd(&io.$.tally.heavyKills[ship], 1);
  }
  if (body.proxy == 0) { return; }
  atomicMax(&io.$.tally.nearestKill[ship], rules.landmarkAt(rules.distanceTo(body, shipAt(ship)), body.x, body.y));
  let signal = rules.lastSignal(body);
  if (signal != SIGNAL.none) { sendSignal(body, signal, body.stateSource); }
  let blast = shipAt(ship).killBlast;
  if (blast != NO_SOURCE) { sendSignal(body, SIGNAL.blast, blast); }
}
