// Colony's interface: a fight, or else a dock of controls beside the live dish.
import '../styles/fields.css';
import './rooms.css';
import './genes.css';
import './match.css';
import './goals.css';
import './small-screens.css';
import './forced-colours.css';
import type { FunctionComponent, VNode } from 'preact';
import type { Room, RoomView } from '../../app/colony/colony-game.ts';
import type { Option } from '../kit/controls.tsx';
import { Tabs } from '../kit/fields.tsx';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { Menu } from '../kit/menu.tsx';
import type { ShellProps } from '../shell.ts';
import { ArenaRoom } from './arena.tsx';
import { DishTools } from './dish-tools.tsx';
import { DishWindow } from './dish-window.tsx';
import { EcosystemRoom } from './ecosystem.tsx';
import { GauntletRoom } from './gauntlet.tsx';
import { offerToGrabber } from './grab.ts';
import { LabRoom } from './lab.tsx';
import { MatchHud } from './match-hud.tsx';
import { MatchPause, MatchSummary } from './match-panels.tsx';
import { type GameProps, TOOL_GLYPHS } from './parts.tsx';
import { PuzzleGoal, PuzzleRoom } from './puzzles.tsx';

const ROOMS: Record<Room, FunctionComponent<GameProps & RoomView>> = {
  puzzles: PuzzleRoom,
  lab: LabRoom,
  arena: ArenaRoom,
  gauntlet: GauntletRoom,
  ecosystem: EcosystemRoom,
};

const ROOM_TABS: readonly Option<Room>[] = [
  ['puzzles', 'Puzzles'],
  ['lab', 'Lab'],
  ['arena', 'Arena'],
  ['gauntlet', 'Gauntlet'],
  ['ecosystem', 'Ecosystem'],
];

function Rooms({ shell, game, view }: ShellProps & GameProps & { readonly view: RoomView }): VNode {
  const Shown = ROOMS[view.room];
  const back = (): void => {
    const typing = document.activeElement?.closest<HTMLElement>('.text-field input');
    if (typing) typing.blur();
    else game.leave();
  };
  const tap = (x: number, y: number): unknown =>
    view.room === 'puzzles' ? game.puzzles.pointAt(x, y) : game.stage.inspectAt(x, y, false);
  return (
    <Menu
      shell={shell}
      label="Colony"
      class={view.room === 'puzzles' ? 'colony rooms puzzling' : 'colony rooms'}
      onAction={offerToGrabber}
      onBack={back}
    >
      <div class="room-bar">
        <h1 class="unseen">Colony</h1>
        <button type="button" class="icon-button" aria-label="Back to the title" onClick={() => game.leave()}>
          <Icon path={GLYPHS.previous} />
        </button>
        <Tabs label="Rooms" options={ROOM_TABS} value={view.room} onChange={(room) => game.enter(room)} />
        <button
          type="button"
          class="icon-button"
          aria-label="Settings"
          data-opens="settings"
          onClick={() => shell.open('settings')}
        >
          <Icon path={TOOL_GLYPHS.settings} />
        </button>
      </div>
      <Shown game={game} {...view} />
      <DishWindow viewport={game.stage.viewport} onTap={tap} />
      {view.room === 'puzzles' ? <PuzzleGoal game={game} /> : <DishTools game={game} room={view.room} />}
    </Menu>
  );
}

export function ColonyScreen({ shell }: ShellProps): VNode | null {
  const game = shell.app.colony;
  if (!game) return null;
  const { view } = game;
  if (view.screen === 'room') return <Rooms shell={shell} game={game} view={view} />;
  if (view.screen === 'ended') return <MatchSummary shell={shell} game={game} {...view} />;
  const Shown = view.screen === 'paused' ? MatchPause : MatchHud;
  return <Shown shell={shell} game={game} session={view.session} />;
}
