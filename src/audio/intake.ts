// The sound of plankton reaching the ships: ticks, which give way to a ripple and then a shimmer as the flow grows.
import { type Cue, INTAKE } from '../data/audio.ts';
import { PLANKTON } from '../data/plankton.ts';

const STEP_SECONDS = 1 / 60;
const STEPS = Math.round(PLANKTON.flight.seconds / STEP_SECONDS);

export class Intake {
  /** The motes in flight, by the step in which they arrive. */
  private readonly due = new Float64Array(STEPS);
  private step = 0;
  private unspent = 0;
  /** Motes a second, smoothed. */
  private flow = 0;

  shed(motes: number): void {
    this.due[(this.step + STEPS - 1) % STEPS] += motes;
  }

  advance(sound: { play(cue: Cue): void }, seconds: number): void {
    let arrived = 0;
    for (this.unspent += seconds; this.unspent >= STEP_SECONDS; this.unspent -= STEP_SECONDS) {
      arrived += this.due[this.step];
      this.due[this.step] = 0;
      this.step = (this.step + 1) % STEPS;
    }
    this.flow = this.flow * Math.exp(-seconds / INTAKE.flowSeconds) + arrived / INTAKE.flowSeconds;
    if (this.flow >= INTAKE.shimmerFrom) sound.play('shimmer');
    if (this.flow >= INTAKE.rippleFrom) sound.play('ripple');
    else if (arrived > 0) sound.play('plankton');
  }
}
