// Colony's four castes: white for tinting, and bold enough to tell apart at a few pixels.
import { fill, GREY, glow, oval, type Painter, type Pen, radial, stroke, symmetric, white } from './brush.ts';

/** The halo carries the light once the outline is too small to see. */
function caste(body: (pen: Pen) => void): Painter {
  return (pen) => {
    glow(pen, [0, 0], 98, GREY, 0.4, 100);
    body(pen);
  };
}

export const caste0 = caste((pen) => {
  fill(pen, oval([0, 0], 64), radial(pen, [0, 0], 30, 64, white(0.4), white(0.45), white(0.75)));
  fill(pen, oval([0, 0], 32), white(1));
});

export const caste1 = caste((pen) => fill(pen, symmetric('M90 0L-62 66L-30 0'), white(1)));

export const caste2: Painter = (pen) => {
  stroke(pen, oval([0, 0], 60), white(0.15), 52);
  stroke(pen, oval([0, 0], 60), white(0.95), 22);
};

export const caste3 = caste((pen) => fill(pen, symmetric('M94 0L25 25L0 94L-25 25L-94 0'), white(1)));
