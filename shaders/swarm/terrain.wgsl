// Reads the terrain under fodder and heavies alike. In a sea with none, a uniform test skips it all.

fn isOnTerrain(body: Body) -> bool {
  return io.$.tick.scene.hasTerrain == 1 && rules.feelsTerrain(body);
}

fn groundUnder(body: Body) -> Ground {
  let shift = io.$.tick.scene.terrainShift;
  var ground = codecs.ground.load(io.$.orders.terrain[rules.groundTile(body.x, body.y, shift)]);
  rules.locate(&ground, body.x, body.y, shift);
  return ground;
}

fn placeInWater(body: ptr<function, Body>) {
  if (!isOnTerrain(*body)) { return; }
  rules.leaveRock(body, groundUnder(*body), io.$.tick.scene, false);
  rules.leaveRock(body, groundUnder(*body), io.$.tick.scene, true);
}

fn followTerrain(body: ptr<function, Body>) {
  if (io.$.tick.scene.binning == 1 || !isOnTerrain(*body)) { return; }
  rules.meetTerrain(body, groundUnder(*body), io.$.tick.scene);
}

fn isOverVent(body: Body) -> bool {
  let scene = io.$.tick.scene;
  return scene.erupting != 0 && scene.hasTerrain == 1 && rules.isScorched(body, groundUnder(body), scene);
}
