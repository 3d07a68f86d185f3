// The picker for the size of the swarm, on the title and in the settings.
import type { VNode } from 'preact';
import type { Settings } from '../data/settings.ts';
import { BASE_SWARM, SWARM_SIZES } from '../data/world.ts';
import { whole } from './format.ts';
import { Choice, type Option } from './kit/controls.tsx';
import type { ShellProps } from './shell.ts';

export function SwarmChoice({ shell: { app }, note }: ShellProps & { readonly note?: string }): VNode {
  const { maxSwarm = BASE_SWARM, autoSwarm = BASE_SWARM } = app.display.backend ?? {};
  const { swarm } = app.settings;
  const value = swarm === 'auto' ? swarm : Math.min(swarm, maxSwarm);
  // A link can ask for a size between the usual ones.
  const sizes = [...new Set([...SWARM_SIZES, value === 'auto' ? BASE_SWARM : value])].sort((a, b) => a - b);
  const options: Option<Settings['swarm']>[] = [
    ['auto', `Auto · ${whole(autoSwarm)}`],
    ...sizes.filter((size) => size <= maxSwarm).map((size): Option<number> => [size, whole(size)]),
  ];
  return (
    <Choice
      label="Swarm"
      note={note}
      options={options}
      value={value}
      onChange={(size) => app.preferences.change({ swarm: size })}
    />
  );
}
