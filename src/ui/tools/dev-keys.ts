// The cheat keys, and the backtick that opens the dev menu. Loaded only in development or with `?dev`.
import { DevTools } from '../../app/dev-tools.ts';
import type { Action } from '../../platform/input/input.ts';
import type { Shell } from '../shell.ts';

export function installDevTools(shell: Shell): DevTools {
  const { app } = shell;
  const tools = new DevTools(app);
  const tell = (name: string, on: boolean | undefined): void =>
    app.notices.post('cheat', `${name} ${on ? 'on' : 'off'}`, 'news');
  const cheats: Partial<Record<Action, () => void>> = {
    god: () => {
      tools.toggleGod();
      tell('God mode', app.run?.cheats.god);
    },
    freezeLevel: () => {
      tools.toggleFrozenLevel();
      tell('Frozen levelling', app.run?.cheats.frozenLevel);
    },
    levelUp: () => tools.levelUp(),
    levelDown: () => tools.levelDown(),
    boss: () => tools.summonBoss(),
  };
  shell.devKeys = (action) => {
    if (action === 'devMenu') {
      import('./dev-menu.ts').then(({ toggleDevMenu }) => toggleDevMenu(tools));
      return true;
    }
    const cheat = app.run && !app.run.outcome && !shell.page ? cheats[action] : undefined;
    cheat?.();
    return cheat !== undefined;
  };
  return tools;
}
