// Sends a saved .wgsl file to the running game in place of reloading the page.
import { relative } from 'node:path';
import { type HotUpdateOptions, normalizePath, type Plugin } from 'vite';

export function shaderReload(): Plugin {
  return {
    name: 'teem:shader-reload',
    async hotUpdate({ file, read, server }: HotUpdateOptions): Promise<[] | undefined> {
      if (!file.endsWith('.wgsl')) return;
      const path = normalizePath(relative(server.config.root, file));
      this.environment.hot.send('teem:shader', { file: path, source: await read() });
      return [];
    },
  };
}
