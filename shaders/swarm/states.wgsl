// Settles the states of fodder and heavies alike.

fn crowdAround(body: Body) -> Crowd {
  return codecs.crowd.load(io.$.tiles.crowds[rules.feltTile(body)]);
}

fn sourceAt(index: i32) -> Source {
  return codecs.source.load(io.$.orders.sources[index]);
}

fn strainOf(body: Body) -> Strain {
  return codecs.strain.load(io.$.orders.strains[rules.actingStrain(body)]);
}

// `timer` is zero unless the state is to end when another enemy's does.
fn stimulate(body: ptr<function, Body>, stimulus: i32, source: i32, timer: i32) {
  let outcome = codecs.outcome.load(io.$.orders.outcomes[(*body).state * STIMULUS_COUNT + stimulus]);
  if (!rules.isOpenTo(*body, outcome)) { return; }
  if (stimulus == STIMULUS.gravity && !rules.isCompressed(crowdAround(*body))) { return; }
  let cause = rules.causeOf(outcome, source);
  let potency = sourceAt(cause);
  if ((*body).proxy == 1 && outcome.keepsState == 0 && outcome.state != (*body).state) {
    atomicAdd(&io.$.tally.statesEntered[rules.stateTallyOf(cause, outcome.state)], 1);
  }
  rules.enterState(body, outcome, cause, potency, timer);
  if (outcome.keepsState == 0) { rules.temperState(body, strainOf(*body)); }
  if (outcome.reaction == 0) { return; }

  var hit = Hit();
  rules.wear(&hit, body, potency.blastDamage, io.$.tick.scene);
  tallyHit(*body, hit, cause);
  if ((*body).proxy == 0) { return; }
  atomicAdd(&io.$.tally.reactions[cause], 1);
  sampleHit(*body, hit, cause);
  if (outcome.blast == 1) { sendSignal(*body, SIGNAL.blast, cause); }
}

// Once in each census. `crowd` is that of the tile which the body feels.
fn settleState(body: ptr<function, Body>, crowd: Crowd) {
  let first = select(INFLUENCE.ownState, INFLUENCE.vent, isOverVent(*body));
  if (first == INFLUENCE.ownState && (*body).state == STATE.none && crowd.signalled == 0) { return; }
  let scene = io.$.tick.scene;
  var signals = Signals();
  if (crowd.signalled == 1) { signals = codecs.signals.load(io.$.tiles.signals[rules.feltTile(*body)]); }
  let last = select(INFLUENCE.ownState, INFLUENCE.contagion, crowd.signalled == 1);
  for (var kind = first; kind <= last && (*body).health > 0; kind++) {
    var influence = Influence();
    rules.feelInfluence(&influence, kind, *body, signals, scene);
    if (influence.source == NO_SOURCE) { continue; }
    let potency = sourceAt(influence.source);
    let stimulus = rules.stimulusOf(influence, potency);
    if (stimulus != STIMULUS.none) { stimulate(body, stimulus, influence.source, influence.timer); }
    let damage = rules.damageOf(influence, potency);
    if (damage == 0 || (*body).health == 0) { continue; }
    var hit = Hit();
    rules.wear(&hit, body, damage, scene);
    tallyHit(*body, hit, influence.source);
  }
  if ((*body).health > 0) { rules.ageState(body, scene); }
}
