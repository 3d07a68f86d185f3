// Listens to a run and says what to play. It only reads the game.
import { type Cue, type MusicScene, SOUNDING_STATES } from '../data/audio.ts';
import { RUN_SECONDS } from '../data/modes.ts';
import { ULTIMATE } from '../data/player.ts';
import { STATE } from '../data/states.ts';
import { BASE_SWARM, FIELD } from '../data/world.ts';
import type { EventKind } from '../game/events.ts';
import type { Run } from '../game/run.ts';
import type { Hearer } from './ensemble.ts';
import { Intake } from './intake.ts';

/** Every other kind of event has a cue of the same name. */
const CUES: Record<Exclude<EventKind, Cue>, Cue | undefined> = {
  shed: undefined,
  bounce: undefined,
  bolt: undefined,
  spores: undefined,
  song: 'convert',
  kindle: 'ignition',
  chill: undefined,
  pop: undefined,
  rail: undefined,
  dive: 'giantGulp',
  shotStopped: 'clash',
  playerDeath: 'blow',
};

/** The kill rate is averaged over about this long. */
const RATE_SECONDS = 0.25;

function musicOf(run: Run): MusicScene {
  return run.boss.state === 'absent' ? run.choices.mode : 'boss';
}

function dangerOf(run: Run): number {
  const lateness = Math.min(run.seconds / RUN_SECONDS, 1);
  const crowd = Math.sqrt(run.senses.report.liveFodder / run.enemiesPerBody / BASE_SWARM);
  const [{ health, build }] = run.ships;
  const hurt = 1 - health / build.maxHealth;
  const isDuel = run.boss.state !== 'absent' || run.giant.isAlive;
  return Math.min(0.1 + 0.4 * lateness + 0.45 * crowd + 0.25 * hurt + (isDuel ? 0.3 : 0), 1);
}

export class RunListener {
  private massKilled = 0;
  private killRate = 0;
  private frame = 0;
  private readonly intake = new Intake();
  private readonly stateShares = SOUNDING_STATES.map(() => 0);
  /** The frame in which each kind of event was last heard. Its cue's least gap would drop a second in the same one. */
  private readonly heardIn = new Map<EventKind, number>();

  constructor(readonly run: Run) {}

  listen(sound: Hearer, seconds: number): void {
    const { events, ships } = this.run;
    let killed = 0;
    this.frame++;
    for (let index = 0; index < events.count; index++) {
      const { kind, x, amount } = events.items[index];
      if (kind === 'kill') killed += amount;
      if (kind === 'shed') this.intake.shed(amount);
      if (kind === 'kill' || this.heardIn.get(kind) === this.frame) continue;
      this.heardIn.set(kind, this.frame);
      const cue = kind in CUES ? CUES[kind as keyof typeof CUES] : (kind as Cue);
      if (cue) sound.play(cue, Math.min(Math.max(x / FIELD.width, 0), 1) * 1.2 - 0.5);
    }
    // One sound for each whole body, whatever the swarm size.
    if (Math.floor(this.massKilled + killed) > Math.floor(this.massKilled)) sound.play('kill');
    this.killRate = this.killRate * Math.exp(-seconds / RATE_SECONDS) + killed / RATE_SECONDS;
    this.massKilled += killed;
    sound.setKillRate(this.killRate);
    this.intake.advance(sound, seconds);
    const { stateCounts } = this.run.senses.report.tally;
    for (let index = 0; index < SOUNDING_STATES.length; index++)
      this.stateShares[index] = stateCounts[STATE[SOUNDING_STATES[index]]] / BASE_SWARM;
    sound.setStateShares(this.stateShares);
    sound.setCharge(ships[0].ultimate.chargeTicks / ULTIMATE.chargeTicks);
    sound.setDanger(dangerOf(this.run));
    sound.setScene(musicOf(this.run));
  }
}
