// What the codex says of each enemy.

import type { BossId } from '../../data/boss.ts';
import type { FodderName, HeavyName } from '../../data/enemies.ts';
import type { GiantId } from '../../data/giants.ts';

export type CreatureName = FodderName | HeavyName;

export const CREATURE_TEXT: Record<CreatureName, string> & Record<BossId, string> = {
  mite: 'Quick, frail and countless. One is only a scratch.',
  grunt: 'The body of the tide. Slow, and always more.',
  runner: 'Outswims the shoal that it came with.',
  goblin: 'Hunts in packs, and comes for you.',
  krill: 'Prey. It scatters from your ship and barely stings. Fire races through it, however thin the shoal.',
  jelly:
    'Pushes, then glides. It is tough, stings hard and shrugs off blows. It cannot burn, but freezes for twice as long.',
  ember:
    'Whirls as it comes. Fire only makes it white-hot and twice as fast, and it carries the flames on. Any frost kills it.',
  leech: 'Zigzags after you, and no lure or blight can touch it. Charm holds it for twice as long.',
  tank: 'Wades straight on, and soaks up shots.',
  biter: 'Weaves as it comes. Its armour blunts every small hit.',
  carapace: 'The slowest and the toughest. Go round it.',
  hellhound: 'Runs you down. Kill it first.',
  serpent: 'Picks a line, and rushes along it.',
  spitter: 'Shoots from afar. Keep moving.',
  splitter: 'Bursts into smaller splitters and a cloud of fry.',
  shielder: 'Whatever swims in its ring takes far less damage.',
  queen: 'Leads a champion’s shoal, and lays more of it. Kill her to steal a gene.',
  boss: 'Fires volleys and rings, lunges, and spills her brood. She wears the swarm as a cloak.',
  medusa: 'Opens petals of shots, and drops curtains with one gap, from behind a wall of swarm.',
  reaver: 'Closes two streams like a claw, then snaps. Its two whips are swarm.',
  core: 'The great eye of a giant. It is shielded while it is covered, and the giant dies with it.',
};

export const GIANT_TEXT: Record<GiantId, string> = {
  eel: 'Gapes, then strikes along a line. When its fins bristle, shots leave both flanks. Its core is behind its head.',
  ray: 'Spreads its wings to fire ranks of shots, and folds them to dive. Its core is between its wings.',
  vortex:
    'Flings out its arms and throws shots, then draws in you and the shoals. Shoot down the gaps between its arms.',
};
