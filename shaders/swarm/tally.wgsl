// Counts what befalls an enemy, and sends its signals.

fn sendSignal(body: Body, kind: i32, mark: i32) {
  let middle = vec2i(rules.columnOf(body.x), rules.rowOf(body.y));
  for (var row = middle.y - 1; row <= middle.y + 1; row++) {
    for (var column = middle.x - 1; column <= middle.x + 1; column++) {
      let strength = rules.signalStrength(body, column, row);
      if (strength == 0) { continue; }
      let at = (row * TILE_COLUMNS + column) * SIGNAL.kinds + kind;
      atomicAdd(&io.$.tally.signalCounts[at], strength);
      if (kind != STATE.none) { atomicMax(&io.$.tally.signalMarks[at], mark); }
    }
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

fn tallyHit(body: Body, hit: Hit, source: i32) {
  let ship = rules.shipOf(source);
  if (body.health == 0 && body.id < FIRST_HEAVY_ID) { atomicAdd(&io.$.tally.fodderKills[ship], 1); }
  if (body.proxy == 0) { return; }
  atomicAdd(&io.$.tally.damageLow[source], hit.dealt & DAMAGE_HALF.mask);
  if (hit.dealt > DAMAGE_HALF.mask) { atomicAdd(&io.$.tally.damageHigh[source], hit.dealt >> DAMAGE_HALF.bits); }
  if (body.health > 0) { return; }

  if (body.id >= FIRST_HEAVY_ID) { atomicAdd(&io.$.tally.heavyKills[ship], 1); }
  atomicMax(&io.$.tally.nearestKill[ship], rules.landmarkAt(rules.distanceTo(body, shipAt(ship)), body.x, body.y));
  let signal = rules.lastSignal(body);
  if (signal != SIGNAL.none) { sendSignal(body, signal, body.stateSource); }
}
