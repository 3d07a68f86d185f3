// Joins .wgsl files with the structs, constants, bindings and rules that they name, and traces lines back to files.
import tgpu, { warn } from 'typegpu';

// A whole number passed to a rule becomes an i32 and is widened again, harmlessly. `link` refuses the other direction.
warn.disable('implicit-conversion');

export interface ProgramSource {
  /** Paths under shaders/, joined in this order. */
  readonly files: readonly string[];
  readonly externals: Record<string, object | number>;
}

export interface Linked {
  readonly code: string;
  /** Where a line of `code` came from, as `file:line`. */
  locate(line: number): string;
}

function countLines(text: string): number {
  return text.split('\n').length;
}

export function link({ files, externals }: ProgramSource, sources: ReadonlyMap<string, string>): Linked {
  // Externals are swapped textually, so comments go first. Their lines stay, to keep the numbering.
  const texts = files.map((file) => (sources.get(file) ?? '').replace(/\/\/.*/g, ''));
  const template = texts.join('\n');
  const code = tgpu.resolve({ template, externals });
  // TypeGPU puts its definitions ahead of the template.
  const definitions = code.split('\n').slice(0, -countLines(template));
  const truncating = definitions.find((line) => /\bi32\(/.test(line));
  if (truncating) throw new Error(`A rule would truncate on the GPU and not on the CPU: ${truncating.trim()}`);
  return {
    code,
    locate(line: number): string {
      let remaining = line - definitions.length;
      for (let index = 0; index < files.length && remaining > 0; index++) {
        if (remaining <= countLines(texts[index])) return `shaders/${files[index]}:${remaining}`;
        remaining -= countLines(texts[index]);
      }
      return `shaders/${files[files.length - 1]} (in a linked rule)`;
    },
  };
}
