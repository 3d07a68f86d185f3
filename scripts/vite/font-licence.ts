// Ships the font's licence, as it requires. Vite's own list covers only packages that a script imports.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

export function fontLicence(): Plugin {
  return {
    name: 'teem:font-licence',
    generateBundle(): void {
      const source = readFileSync(createRequire(import.meta.url).resolve('@fontsource/oxanium/LICENSE'));
      this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
    },
  };
}
