// Sends a saved .wgsl file to the running game in place of reloading the page.
import { relative } from 'node:path';
import { normalizePath } from 'vite';

export function shaderReload() {
  return {
    name: 'teem:shader-reload',
    async hotUpdate({ file, read, server }) {
      if (!file.endsWith('.wgsl')) return;
      const path = normalizePath(relative(server.config.root, file));
      this.environment.hot.send('teem:shader', { file: path, source: await read() });
      return [];
    },
  };
}
