// Every ship against every difficulty, with a star for each win.
import '../styles/feats.css';
import type { VNode } from 'preact';
import { recordsOf, winOf } from '../../app/progress.ts';
import { DIFFICULTIES } from '../../data/difficulties.ts';
import { MODES, type ModeId } from '../../data/modes.ts';
import { SHIP_IDS, SHIPS, type ShipId } from '../../data/ships.ts';
import type { Store } from '../../platform/storage/store.ts';
import { GLYPHS, Icon } from '../kit/icon.tsx';

interface WinsProps {
  readonly store: Store;
  readonly mode: ModeId;
}

/** For each difficulty, the most curses that a win had, if there is one. */
function rowOf({ store, mode }: WinsProps, ship: ShipId): (number | undefined)[] {
  return DIFFICULTIES.map((_, difficulty) => winOf(store, { mode, ship, difficulty }));
}

function Cell({ curses }: { readonly curses: number | undefined }): VNode {
  if (curses === undefined) return <td />;
  return (
    <td class="won">
      <span role="img" aria-label={curses > 0 ? `Won, with curses: ${curses}` : 'Won'}>
        <Icon path={GLYPHS.star} />
        {curses > 0 && curses}
      </span>
    </td>
  );
}

export function WinGrid(props: WinsProps): VNode {
  const rows = SHIP_IDS.map((ship) => ({ name: SHIPS[ship].name as string, cells: rowOf(props, ship) }));
  const cells = rows.flatMap((row) => row.cells);
  // Teem 0.1 kept the hardest difficulty won, but not the ship.
  const { depth } = recordsOf(props.store, props.mode);
  if (depth !== null && rows.every((row) => row.cells[depth] === undefined))
    rows.push({ name: 'Earlier', cells: DIFFICULTIES.map((_, difficulty) => (difficulty === depth ? 0 : undefined)) });
  return (
    <table class="win-grid">
      <caption>
        <b>{MODES[props.mode].name}</b> {cells.filter((cell) => cell !== undefined).length} of {cells.length}
      </caption>
      <thead>
        <tr>
          <td />
          {DIFFICULTIES.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((curses, difficulty) => (
              <Cell key={difficulty} curses={curses} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One ship's row of the grid, small enough for its tile. */
export function WinStars({ ship, ...props }: WinsProps & { readonly ship: ShipId }): VNode {
  const row = rowOf(props, ship);
  const won = DIFFICULTIES.filter((_, difficulty) => row[difficulty] !== undefined).map(({ name }) => name);
  return (
    <span class="win-stars" role="img" aria-label={won.length > 0 ? `Won on ${won.join(', ')}` : 'No win yet'}>
      {row.map((curses, difficulty) => (
        <i key={difficulty} class={curses === undefined ? undefined : 'won'}>
          <Icon path={GLYPHS.star} />
        </i>
      ))}
    </span>
  );
}
