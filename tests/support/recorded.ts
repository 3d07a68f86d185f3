// Recorded runs on the CPU swarm, played by a bot.
import { MAX_PASSIVE_LEVEL } from '../../src/data/passives.ts';
import { EVOLVED_LEVEL, WEAPON_IDS } from '../../src/data/weapons.ts';
import { BASE_SWARM, TICK_RATE } from '../../src/data/world.ts';
import { BOTS } from '../../src/game/bots/bots.ts';
import { takeCheckpoint } from '../../src/game/checkpoint.ts';
import { Command } from '../../src/game/command.ts';
import { isCrowning } from '../../src/game/deck.ts';
import { Recorder } from '../../src/game/recorder.ts';
import { Run, type RunChoices, USUAL_CHOICES } from '../../src/game/run.ts';
import { canGoOn } from '../../src/game/tick.ts';
import { canBanish, canReroll } from '../../src/game/upgrades.ts';
import { CpuSwarm } from '../../src/swarm/cpu/cpu-swarm.ts';

export const createSwarm = (size: number) => new CpuSwarm(size);

type Setup = Partial<RunChoices & { seed: number; size: number; from: number }>;

/** With `from`, it starts at that second, with sturdy ships that share out every weapon and are each owed two cards. */
export function startRecording({ seed = 7, size = BASE_SWARM, from, ...chosen }: Setup = {}) {
  const choices = { ...USUAL_CHOICES, ...chosen };
  if (from === undefined) return Recorder.start(createSwarm(size), { seed, choices });
  const run = new Run(createSwarm(BASE_SWARM), seed, choices);
  run.clock = Math.round(from * TICK_RATE);
  run.stats.bossesMet = run.mode.bosses.filter((at) => at < from).length;
  for (const [index, id] of WEAPON_IDS.entries())
    run.ships[index % run.ships.length].build.setWeapon(id, 1 + ((index + seed) % EVOLVED_LEVEL));
  for (const ship of run.ships) {
    ship.build.setPassive('health', MAX_PASSIVE_LEVEL);
    Object.assign(ship, { health: ship.build.maxHealth, bankedPicks: 2 });
  }
  const checkpoint = { ...takeCheckpoint(run), bodies: 400, heavies: 12 };
  return Recorder.start(createSwarm(size), { seed, choices, checkpoint });
}

/** The bot also aims now and then, rerolls and banishes once, and goes on after a win. It keeps `commands` held. */
export function playSteps(recorder: Recorder, steps: number, commands = recorder.run.ships.map(() => new Command())) {
  const { run } = recorder;
  for (let step = 0; step < steps; step++) {
    for (const ship of run.ships) {
      const command = commands[ship.index];
      BOTS.skilled(run, command, ship);
      command.aiming = run.tick % 200 < 60;
      command.aim = run.tick / 7;
      // A hand of evolutions and fusions may have nothing new to be rerolled into.
      command.reroll = ship.offer?.every(isCrowning) === false && canReroll(ship) && ship.rerolls === 3;
      command.banish = ship.banishes === 3 && ship.offer !== undefined && canBanish(ship, ship.offer[command.pick]);
      command.endless = canGoOn(run);
    }
    recorder.tick(commands);
    run.events.clear();
  }
  return recorder;
}
