// Fodder that is part of a creature: how it joins, keeps its place, leaves and is counted.

fn regroup(body: ptr<function, Body>) {
  let mouth = codecs.mouth.load(io.$.tick.mouth);
  if (mouth.appetite > 0) { rules.meetMouth(body, mouth, io.$.tick.scene); }
  if ((*body).motion != MOTION.member) { return; }
  rules.meetFate(body, skeletonOf(*body));
  if ((*body).health == 0) { tallyFodderKill(*body, 0); }
}

fn keepPlace(body: ptr<function, Body>) {
  let skeleton = skeletonOf(*body);
  let bone = codecs.bone.load(io.$.orders.bones[(*body).heading * CAPS.bones + rules.boneOf(*body, skeleton)]);
  var toward = Bearing();
  rules.takeBearing(&toward, *body, huntedBy(*body));
  rules.partAroundShip(body, toward);
  rules.swimInPlace(body, &toward, skeleton, bone, io.$.tick.scene);
}

fn countMember(proxy: Body) {
  if (!rules.isLoyalMember(proxy)) { return; }
  atomicAdd(&io.$.tally.members[proxy.heading], 1);
  if (rules.coversCore(proxy, skeletonOf(proxy))) { atomicAdd(&io.$.tally.cover[proxy.heading], 1); }
}
