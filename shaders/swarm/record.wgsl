// The 16 bytes of a fodder enemy: x, y, a word of motion and a word of state.
// Its TypeScript twin is src/swarm/fodder-record.ts.

fn isEmpty(record: vec4u) -> bool {
  return (record.w & FODDER.maxHealth) == 0;
}

fn unpackFodder(record: vec4u) -> Body {
  let state = record.w;
  var body: Body;
  body.x = bitcast<f32>(record.x);
  body.y = bitcast<f32>(record.y);
  body.vx = f32(extractBits(bitcast<i32>(record.z), 0, COURSE.velocityBits)) / STEERING.velocitySteps;
  body.vy = f32(extractBits(bitcast<i32>(record.z), COURSE.vy, COURSE.velocityBits)) / STEERING.velocitySteps;
  body.heading = f32((record.z >> COURSE.heading) & 3);
  body.strain = f32((record.z >> COURSE.strain) & 7);
  body.health = f32(state & FODDER.maxHealth);
  body.id = f32((state >> STATE.id) & 0xfff);
  body.kind = f32((state >> STATE.kind) & 3);
  body.motion = f32((state >> STATE.motion) & 7);
  body.flash = f32((state >> STATE.flash) & 3);
  body.bearer = f32(state >> STATE.bearer);
  body.radius = FODDER.radius;
  return body;
}

fn packFodder(body: Body) -> vec4u {
  let velocity = bitcast<vec2u>(whole2(vec2f(body.vx, body.vy) * STEERING.velocitySteps))
    & vec2u((1 << COURSE.velocityBits) - 1);
  let course = velocity.x
    | (velocity.y << COURSE.vy)
    | (natural(body.heading) << COURSE.heading)
    | (natural(body.strain) << COURSE.strain);
  let state = natural(body.health)
    | (natural(body.id) << STATE.id)
    | (natural(body.kind) << STATE.kind)
    | (natural(body.motion) << STATE.motion)
    | (natural(body.flash) << STATE.flash)
    | (natural(body.bearer) << STATE.bearer);
  return vec4u(bitcast<u32>(body.x), bitcast<u32>(body.y), course, state);
}
