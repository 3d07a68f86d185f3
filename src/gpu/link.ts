// Joins .wgsl files with the structs, constants, bindings and rules that they name. Only `*.baked.ts` files use it:
// a build runs those under Node and keeps what they export, so players download neither TypeGPU nor the rules' trees.
import tgpu, { type TgpuLayoutEntry, warn } from 'typegpu';
import type { Program } from './program.ts';

// A whole number passed to a rule becomes an i32 and is widened again, harmlessly. `link` refuses the other direction.
warn.disable('implicit-conversion');

const SHADERS = import.meta.glob<string>('../../shaders/**/*.wgsl', { query: '?raw', import: 'default', eager: true });

/** GPUShaderStage, which Node lacks. */
const STAGES = { vertex: 1, fragment: 2, compute: 4 };

export interface Recipe {
  /** Paths under shaders/, joined in this order. */
  readonly files: readonly string[];
  /** The shader reaches these as `io.$.name`. */
  readonly bindings: Record<string, TgpuLayoutEntry>;
  readonly externals: Record<string, object | number>;
  /** Set for a simulation, which must give the same integers on every device. */
  readonly exact?: boolean;
}

function describeBinding(entry: TgpuLayoutEntry, binding: number): GPUBindGroupLayoutEntry {
  const stages = entry.visibility ?? (['vertex', 'fragment', 'compute'] as const);
  const place = { binding, visibility: stages.reduce((bits, stage) => bits | STAGES[stage], 0) };
  if ('uniform' in entry) return { ...place, buffer: {} };
  if ('storage' in entry)
    return { ...place, buffer: { type: entry.access === 'mutable' ? 'storage' : 'read-only-storage' } };
  return 'sampler' in entry ? { ...place, sampler: {} } : { ...place, texture: {} };
}

function countLines(text: string): number {
  return text.split('\n').length;
}

/** A float type, or a float literal. */
const FLOAT = /\b(f32|f16|vec[234][fh]|\d+[fh])\b|\b\d+(\.|e[-+]?\d)/;

function refuse(lines: readonly string[], pattern: RegExp, problem: string): void {
  const line = lines.find((text) => pattern.test(text));
  if (line) throw new Error(`${problem}: ${line.trim()}`);
}

export function link(recipe: Recipe, edits: ReadonlyMap<string, string> = new Map()): Program {
  const { bindings, externals } = recipe;
  const files = ['prelude.wgsl', ...recipe.files];
  // Externals are swapped textually, so comments go first. Their lines stay, to keep the numbering.
  const texts = files.map((file) => (edits.get(file) ?? SHADERS[`../../shaders/${file}`]).replace(/\/\/.*/g, ''));
  const template = texts.join('\n');
  const code = tgpu.resolve({ template, externals: { ...externals, io: tgpu.bindGroupLayout(bindings).$idx(0) } });
  // TypeGPU puts its definitions ahead of the template.
  const definitions = code.split('\n').slice(0, -countLines(template));
  if (recipe.exact) {
    const afterPrelude = code.split('\n').slice(definitions.length + countLines(texts[0]));
    refuse([...definitions, ...afterPrelude], FLOAT, 'A simulation may not use floats');
  } else {
    refuse(definitions, /\bi32\(/, 'A rule would truncate on the GPU and not on the CPU');
  }

  const locate = (line: number): string => {
    let remaining = line - definitions.length;
    for (let index = 0; index < files.length && remaining > 0; index++) {
      if (remaining <= countLines(texts[index])) return `shaders/${files[index]}:${remaining}`;
      remaining -= countLines(texts[index]);
    }
    return `shaders/${files[files.length - 1]} (in a linked rule)`;
  };
  return {
    files,
    code,
    bindings: Object.fromEntries(
      Object.entries(bindings).map(([name, entry], index) => [name, describeBinding(entry, index)]),
    ),
    source: { locate, relink: (newEdits) => link(recipe, newEdits) },
  };
}
