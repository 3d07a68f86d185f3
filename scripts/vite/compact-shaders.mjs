// Strips comments and spacing from the shaders in a build. Line breaks stay, so an error still names the right line.
import { readFile } from 'node:fs/promises';

export function compactShader(text) {
  return text
    .replace(/\/\/.*/g, '')
    .replace(/^[ \t]+|[ \t]+$/gm, '')
    .replace(/ ?([,;:{}]) ?/g, '$1')
    .replace(/(?<=[\w)\]]) ([-+*/]?=|[-+*/]) (?=[\w(])/g, '$1');
}

export function compactShaders() {
  return {
    name: 'teem:compact-shaders',
    apply: 'build',
    enforce: 'pre',
    async load(id) {
      const file = id.match(/^(.+\.(?:wgsl|vert|frag))\?raw$/)?.[1];
      return file ? `export default ${JSON.stringify(compactShader(await readFile(file, 'utf8')))};` : null;
    },
  };
}
