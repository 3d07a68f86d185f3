// Packs and unpacks the four words of a particle. src/colony/particle-record.ts describes them.

fn kindOf(record: vec4u) -> u32 {
  return extractBits(record.w, 0, STATE.flash.at);
}

fn unpackParticle(record: vec4u) -> Particle {
  let velocity = bitcast<i32>(record.z);
  let state = bitcast<i32>(record.w);
  var particle = Particle();
  particle.x = bitcast<f32>(record.x);
  particle.y = bitcast<f32>(record.y);
  particle.vx = f32(extractBits(velocity, 0, 16)) / RECORD.velocitySteps;
  particle.vy = f32(velocity >> 16) / RECORD.velocitySteps;
  particle.caste = f32(extractBits(record.w, STATE.caste.at, STATE.caste.bits));
  particle.species = f32(extractBits(record.w, STATE.species.at, STATE.species.bits));
  particle.flash = f32(extractBits(record.w, STATE.flash.at, STATE.flash.bits));
  particle.turned = f32(extractBits(record.w, STATE.turned.at, STATE.turned.bits));
  particle.energy = f32(extractBits(record.w, STATE.energy.at, STATE.energy.bits));
  particle.forceX = f32(extractBits(state, STATE.forceX.at, STATE.forceX.bits)) / RECORD.forceSteps;
  particle.forceY = f32(extractBits(state, STATE.forceY.at, STATE.forceY.bits)) / RECORD.forceSteps;
  return particle;
}

fn packParticle(particle: Particle) -> vec4u {
  let velocity = bitcast<vec2u>(vec2i(floor(vec2f(particle.vx, particle.vy) * RECORD.velocitySteps + 0.5)));
  let steps = floor(vec2f(particle.forceX, particle.forceY) * RECORD.forceSteps + 0.5);
  let force = bitcast<vec2u>(vec2i(clamp(steps, vec2f(-RECORD.maxForceSteps), vec2f(RECORD.maxForceSteps))));
  var state = (u32(particle.caste) << STATE.caste.at)
    | (u32(particle.species) << STATE.species.at)
    | (u32(particle.flash) << STATE.flash.at)
    | (u32(particle.turned) << STATE.turned.at)
    | (u32(particle.energy) << STATE.energy.at);
  state = insertBits(state, force.x, STATE.forceX.at, STATE.forceX.bits);
  state = insertBits(state, force.y, STATE.forceY.at, STATE.forceY.bits);
  return vec4u(bitcast<vec2u>(vec2f(particle.x, particle.y)), insertBits(velocity.x, velocity.y, 16, 16), state);
}
