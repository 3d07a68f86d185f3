// In a build, writes each number of the game's constant tables in place: `CELL.stepBits` becomes `5`.
// Engines fold such reads only sometimes, and never across chunks. Shorter functions are also inlined more often, and
// a table that nothing reads any more is left out of the download.
import { dirname, resolve } from 'node:path';
import { normalizePath, runnerImport } from 'vite';

/** Modules that run under Node, and never change what they export under a name in capitals. */
const TABLES = /\/src\/(data|rules|swarm)\/[\w-]+\.ts$|\/src\/colony\/(census|habitat|particle-record|tables)\.ts$/;
const CONSTANT_NAME = /^[A-Z][A-Z\d_]+$/;

/** What a name, or a chain of fields that starts from one, stands for. */
function meaningOf(node, constants) {
  if (node.type === 'Identifier') return constants.get(node.name);
  if (node.type === 'MemberExpression' && !node.computed)
    return meaningOf(node.object, constants)?.[node.property.name];
}

/** Whether this field of a node holds a name that is being given or spelt, not read. */
function isName(node, field) {
  return field === 'id' || field === 'specifiers' || ((field === 'key' || field === 'property') && !node.computed);
}

export function fold(code, program, constants) {
  let folded = '';
  let done = 0;
  const replace = ({ start, end }, text) => {
    folded += code.slice(done, start) + text;
    done = end;
  };
  const topLevel = program.body.flatMap((statement) => (statement.declaration ?? statement).declarations ?? []);
  const visit = (node, parent) => {
    if (node.type === 'VariableDeclarator' && constants.has(node.id.name) && !topLevel.includes(node)) {
      throw new Error(`A local ${node.id.name} hides the constant of that name. Rename it.`);
    }
    const value = meaningOf(node, constants);
    if (Number.isFinite(value) && !Object.is(value, -0)) {
      return replace(node, parent.shorthand ? `${node.name}: (${value})` : `(${value})`);
    }
    const children = Object.entries(node).flatMap(([field, child]) => (isName(node, field) ? [] : child));
    for (const child of children.filter((each) => each?.type).sort((a, b) => a.start - b.start)) visit(child, node);
  };
  visit(program);
  return folded + code.slice(done);
}

export function foldConstants() {
  const tables = new Map();
  const exportsOf = (file) => {
    if (!TABLES.test(file)) return {};
    if (!tables.has(file)) tables.set(file, runnerImport(file, { configFile: false, logLevel: 'error' }));
    return tables.get(file).then(({ module }) => module);
  };
  return {
    name: 'teem:fold-constants',
    apply: 'build',
    // After TypeScript's types have been stripped. The GPU's copies of the rules end in `?gpu`, and are left alone.
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/.+\.tsx?$/ },
      async handler(code, id) {
        const program = this.parse(code);
        const known = Object.entries(await exportsOf(id));
        for (const { type, source, specifiers } of program.body) {
          if (type !== 'ImportDeclaration') continue;
          const table = await exportsOf(normalizePath(resolve(dirname(id), source.value)));
          known.push(...specifiers.map(({ local, imported }) => [local.name, table[imported?.name]]));
        }
        const constants = new Map(known.filter(([name]) => CONSTANT_NAME.test(name)));
        return { code: fold(code, program, constants), map: null };
      },
    },
  };
}
