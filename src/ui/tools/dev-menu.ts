// The dev menu, on lil-gui: weapons, the spawn count, the clock, and what the cheat keys do.
import '../styles/tools.css';
import GUI from 'lil-gui';
import type { DevTools } from '../../app/dev-tools.ts';
import { FUSION_IDS, FUSIONS } from '../../data/fusions.ts';
import { GIANT_IDS, GIANTS } from '../../data/giants.ts';
import { RUN_SECONDS } from '../../data/modes.ts';
import { MUTATION_IDS, MUTATIONS } from '../../data/mutations.ts';
import { EVOLVED_LEVEL, WEAPON_IDS, WEAPONS } from '../../data/weapons.ts';
import { BASE_SWARM } from '../../data/world.ts';

let close: (() => void) | undefined;

function addButtons(folder: GUI, buttons: Record<string, () => void>): void {
  for (const name of Object.keys(buttons)) folder.add(buttons, name);
}

/** lil-gui edits properties, so this gives it one that reads the run and writes through a cheat. */
function live<Value>(get: () => Value, set: (value: Value) => void): { value: Value } {
  return Object.defineProperty({} as { value: Value }, 'value', { get, set });
}

function addWeapons(folder: GUI, tools: DevTools): void {
  const chosen = { weapon: WEAPON_IDS[0] };
  const setLevel = (level: number): void => tools.setWeapon(chosen.weapon, level);
  folder.add(chosen, 'weapon', Object.fromEntries(WEAPON_IDS.map((id) => [WEAPONS[id].name, id]))).name('Weapon');
  addButtons(folder, {
    Base: () => setLevel(1),
    '+1': () => setLevel((tools.app.run?.ships[0].build.weapons[chosen.weapon].level ?? 0) + 1),
    Max: () => setLevel(EVOLVED_LEVEL - 1),
    Evolved: () => setLevel(EVOLVED_LEVEL),
    Remove: () => setLevel(0),
  });
}

function addCards(folder: GUI, tools: DevTools): void {
  const chosen = { fusion: FUSION_IDS[0], mutation: MUTATION_IDS[0] };
  folder.add(chosen, 'fusion', Object.fromEntries(FUSION_IDS.map((id) => [FUSIONS[id].name, id]))).name('Fusion');
  folder
    .add(chosen, 'mutation', Object.fromEntries(MUTATION_IDS.map((id) => [MUTATIONS[id].name, id])))
    .name('Mutation');
  addButtons(folder, {
    Fuse: () => tools.fuse(chosen.fusion),
    'Give or take the mutation': () => tools.toggleMutation(chosen.mutation),
  });
}

function open(tools: DevTools): () => void {
  const { app } = tools;
  const gui = new GUI({ title: 'Dev menu: using it sets no records' });
  gui.domElement.classList.add('dev-menu');
  addWeapons(gui.addFolder('Weapons'), tools);
  addCards(gui.addFolder('Fusions and mutations').close(), tools);

  const world = gui.addFolder('World');
  const spawnCount = live(
    () => app.run?.cheats.keepAlive ?? 0,
    (enemies) => tools.setSpawnCount(enemies),
  );
  const spawnSlider = world.add(spawnCount, 'value', 0, BASE_SWARM, 50).name('Spawn count');
  const jump = { seconds: RUN_SECONDS / 2 };
  world.add(jump, 'seconds', 0, RUN_SECONDS, 10).name('Clock, seconds');
  addButtons(world, { 'Jump the clock': () => tools.jumpTo(jump.seconds), 'Boss (B)': () => tools.summonBoss() });
  addButtons(world, Object.fromEntries(GIANT_IDS.map((id) => [GIANTS[id].name, () => tools.summonGiant(id)])));

  const player = gui.addFolder('Player');
  const god = live(
    () => app.run?.cheats.god ?? false,
    () => tools.toggleGod(),
  );
  const frozen = live(
    () => app.run?.cheats.frozenLevel ?? false,
    () => tools.toggleFrozenLevel(),
  );
  const switches = [
    player.add(god, 'value').name('God mode (L)'),
    player.add(frozen, 'value').name('Freeze level (K)'),
  ];
  addButtons(player, { 'Level up (])': () => tools.levelUp(), 'Level down ([)': () => tools.levelDown() });

  // A focused control would keep the game's keys for itself.
  const giveKeysBack = (): void => (document.activeElement as HTMLElement | null)?.blur();
  gui.onFinishChange(giveKeysBack);
  gui.domElement.addEventListener('click', ({ target }) => (target as Element).closest('button') && giveKeysBack());

  const refresh = (): void => {
    spawnSlider.max(app.run?.swarm.size ?? BASE_SWARM);
    for (const control of [spawnSlider, ...switches]) {
      if (!control.domElement.contains(document.activeElement)) control.updateDisplay();
    }
  };
  const unsubscribe = app.display.beat.subscribe(refresh);
  return () => {
    unsubscribe();
    gui.destroy();
  };
}

export function toggleDevMenu(tools: DevTools): void {
  close?.();
  close = close ? undefined : open(tools);
}
