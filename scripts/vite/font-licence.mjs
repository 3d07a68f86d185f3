// Ships the font's licence, as it requires. Vite's own list covers only packages that a script imports.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export function fontLicence() {
  return {
    name: 'teem:font-licence',
    generateBundle() {
      const source = readFileSync(createRequire(import.meta.url).resolve('@fontsource/oxanium/LICENSE'));
      this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
    },
  };
}
