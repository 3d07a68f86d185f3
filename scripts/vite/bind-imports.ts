// Lets tests run the CPU swarm at nearly its real speed.
//
// Vitest reads an imported name through a getter at every use, which is most of the time of a loop over small rules.
// So each import from the lowest layers, which hold only constants and have no circles, is read once into a constant.
import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const NAMED_IMPORT = /^import (\{[^}]*\}) from "(\.[^"]+\.ts)";/gm;
const LOWEST_LAYERS = /\/src\/(data|util|rules)\/[^/]+$/;

export function bindImports(): Plugin {
  return {
    name: 'teem:bind-imports',
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/.+\.ts$/ },
      handler(source: string, id: string): Rolldown.SourceDescription {
        const code = source.replace(NAMED_IMPORT, (line, names: string, from: string, at: number) =>
          LOWEST_LAYERS.test(posix.join(posix.dirname(id), from))
            ? `import * as module${at} from "${from}"; const ${names.replaceAll(' as ', ': ')} = module${at};`
            : line,
        );
        // No line moves, so the source map still holds.
        return { code, map: null };
      },
    },
  };
}
