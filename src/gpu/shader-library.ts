// Compiles programs into pipelines, and swaps them in the running game when a .wgsl file is saved.
import type { Program } from './program.ts';

export type Resources = Record<string, GPUBuffer | GPUBufferBinding | GPUTextureView | GPUSampler>;

type Build<Pipelines> = (module: GPUShaderModule, layout: GPUPipelineLayout) => Promise<Pipelines>;

export interface Compiled<Pipelines> {
  /** Read this each time that it is used: a reload replaces it. */
  pipelines: Pipelines;
  /** Binds those of the resources that the program names. */
  bind(resources: Resources): GPUBindGroup;
}

interface Entry {
  readonly compiled: Promise<Compiled<unknown>>;
  rebuild(edited: Program): Promise<unknown>;
}

export class ShaderLibrary {
  /** Told why a saved file was refused, or `undefined` when one was taken. */
  onReload: (problem: string | undefined) => void = () => {};
  private readonly entries = new Map<Program, Entry>();
  /** The latest text of every file that has been saved, and which of them wait for a broken one to be mended. */
  private readonly edits = new Map<string, string>();
  private readonly unapplied = new Set<string>();

  constructor(private readonly device: GPUDevice) {
    import.meta.hot?.on('teem:shader', this.reload);
  }

  /** Each program is compiled once for the life of the device. */
  compile<Pipelines>(program: Program, build: Build<Pipelines>): Promise<Compiled<Pipelines>> {
    const entry = this.entries.get(program) ?? this.open(program, build);
    this.entries.set(program, entry);
    return entry.compiled as Promise<Compiled<Pipelines>>;
  }

  dispose(): void {
    import.meta.hot?.off('teem:shader', this.reload);
  }

  private open(program: Program, build: Build<unknown>): Entry {
    const { device } = this;
    const layout = device.createBindGroupLayout({ entries: Object.values(program.bindings) });
    const pipelineLayout = device.createPipelineLayout({ bindGroupLayouts: [layout] });
    const rebuild = async (version: Program): Promise<unknown> =>
      build(await this.createModule(version), pipelineLayout);
    const bind = (resources: Resources): GPUBindGroup => {
      const entries = Object.entries(program.bindings).map(([name, { binding }]) => {
        const resource = resources[name];
        return { binding, resource: resource instanceof GPUBuffer ? { buffer: resource } : resource };
      });
      return device.createBindGroup({ layout, entries });
    };
    const latest = this.edits.size > 0 ? program.source?.relink(this.edits) : undefined;
    return { rebuild, compiled: rebuild(latest ?? program).then((pipelines) => ({ pipelines, bind })) };
  }

  private async createModule({ files, code, source }: Program): Promise<GPUShaderModule> {
    // The scope keeps a compile error from also being reported as a fault of the device.
    this.device.pushErrorScope('validation');
    const module = this.device.createShaderModule({ label: files.join(' '), code });
    const [{ messages }] = await Promise.all([module.getCompilationInfo(), this.device.popErrorScope()]);
    const error = messages.find((message) => message.type === 'error');
    if (error) throw new Error(`${source?.locate(error.lineNum) ?? module.label}: ${error.message}`);
    return module;
  }

  /** Swaps every program that uses the file, or none: programs that share a file must agree on it. */
  private readonly reload = async (saved: { file: string; source: string }): Promise<void> => {
    const file = saved.file.replace('shaders/', '');
    this.edits.set(file, saved.source);
    this.unapplied.add(file);
    const stale = [...this.entries].filter(([{ files }]) => files.some((used) => this.unapplied.has(used)));
    try {
      const rebuilt = await Promise.all(
        stale.map(([program, { rebuild }]) => rebuild(program.source?.relink(this.edits) ?? program)),
      );
      const compiled = await Promise.all(stale.map(([, entry]) => entry.compiled));
      for (const [index, pipelines] of rebuilt.entries()) compiled[index].pipelines = pipelines;
      this.unapplied.clear();
      this.onReload(undefined);
    } catch (error) {
      const { message } = error as Error;
      this.onReload(message.startsWith('shaders/') ? message : `${saved.file}: ${message}`);
    }
  };
}
