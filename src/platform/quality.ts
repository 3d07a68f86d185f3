// Chooses how much to draw from how long frames take.
import { GOVERNOR, QUALITY_LEVELS } from '../data/platform.ts';

const WORST = QUALITY_LEVELS.length - 1;

export class QualityGovernor {
  level: number;
  private slowMs: number;
  private elapsedMs = 0;
  private frames = 0;
  private easyWindows = 0;
  private patience: number = GOVERNOR.easyWindows;
  private justRaised = false;
  /** The level and the mean frame from which the present run of shedding began. */
  private slide: { level: number; frameMs: number } | undefined;

  constructor(isSoftware: boolean) {
    this.level = isSoftware ? GOVERNOR.lowLevel : 0;
    this.slowMs = isSoftware ? GOVERNOR.softwareSlowMs : GOVERNOR.slowMs;
  }

  observe(frameMs: number): void {
    // One long hitch is not a slow device.
    this.elapsedMs += Math.min(frameMs, GOVERNOR.windowMs / 4);
    this.frames++;
    if (this.elapsedMs < GOVERNOR.windowMs) return;
    const mean = this.elapsedMs / this.frames;
    this.elapsedMs = 0;
    this.frames = 0;
    if (mean > this.slowMs) this.shed(mean);
    else this.relax(mean);
  }

  private shed(mean: number): void {
    if (this.justRaised) this.patience *= 2;
    this.justRaised = false;
    this.easyWindows = 0;
    this.slide ??= { level: this.level, frameMs: mean };
    if (this.level < WORST) {
      this.level++;
    } else if (Math.abs(mean / this.slide.frameMs - 1) < 0.05 && mean < GOVERNOR.slowestDisplayMs) {
      // Shedding changed nothing, so it is the display that is slow: a phone saving power, say.
      this.level = this.slide.level;
      this.slowMs = mean * 1.25;
      this.slide = undefined;
    }
  }

  private relax(mean: number): void {
    this.slide = undefined;
    this.easyWindows = mean < this.slowMs * GOVERNOR.easyShare ? this.easyWindows + 1 : 0;
    if (this.easyWindows < this.patience || this.level === 0) return;
    this.easyWindows = 0;
    this.justRaised = true;
    this.level--;
  }
}
