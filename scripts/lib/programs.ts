// Finds the browsers installed on this computer.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findProgram(override: string | undefined, names: string[], usualPaths: string[]): string | undefined {
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [override, ...onPath, ...usualPaths].find((path) => path && existsSync(path));
}

export const findChromium = (): string | undefined =>
  findProgram(
    process.env.CHROME_PATH,
    ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  );

export const findFirefox = (): string | undefined =>
  findProgram(
    process.env.FIREFOX_PATH,
    ['firefox-esr', 'firefox'],
    ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  );
