// A linked shader as plain data, which is all that the running game needs of TypeGPU's work.

export interface Program {
  /** Paths under shaders/, in the order that they were joined. */
  readonly files: readonly string[];
  readonly code: string;
  /** Its one bind group, by the names that the shader uses. */
  readonly bindings: Readonly<Record<string, GPUBindGroupLayoutEntry>>;
  /** Absent in a build, where programs are baked. */
  readonly source?: ProgramSource;
}

export interface ProgramSource {
  /** Where a line of `code` came from, as `file:line`. */
  locate(line: number): string;
  /** The program again, with the text of some files replaced. */
  relink(edits: ReadonlyMap<string, string>): Program;
}

export interface KernelProgram<Entry extends string> extends Program {
  readonly entries: readonly Entry[];
}

export interface PainterProgram<Name extends string> extends Program {
  readonly pipelines: Record<Name, { readonly vertex: string; readonly fragment: string; readonly opaque?: boolean }>;
}

/** Within the limits of every WebGPU device, and enough that four million threads fit one dimension. */
export const WORKGROUP_SIZE = 128;
