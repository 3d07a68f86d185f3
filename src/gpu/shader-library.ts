// Compiles pipelines from the .wgsl files, and swaps them in the running game when a file is saved.
import { link, type ProgramSource } from './link.ts';

const FOLDER = '../../shaders/';
const usual = import.meta.glob<string>('../../shaders/{swarm,draw}/*.wgsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
/** Lane and Siege need none of these, so each is downloaded when it is first compiled. */
const others = import.meta.glob<string>(['../../shaders/**/*.wgsl', '!../../shaders/{swarm,draw}/*'], {
  query: '?raw',
  import: 'default',
});
const sources = new Map(Object.entries(usual).map(([path, text]) => [path.replace(FOLDER, ''), text]));

async function download(file: string): Promise<void> {
  if (!sources.has(file)) sources.set(file, await others[FOLDER + file]());
}

/** Read `current` each time that it is used: a reload replaces it. */
export interface Live<Pipelines> {
  current: Pipelines;
}

type Build<Pipelines> = (module: GPUShaderModule) => Promise<Pipelines>;

interface Program {
  readonly source: ProgramSource;
  readonly build: Build<unknown>;
  readonly live: Promise<Live<unknown>>;
}

export class ShaderLibrary {
  /** Told why a saved file was refused, or `undefined` when one was taken. */
  onReload: (problem: string | undefined) => void = () => {};
  private readonly programs = new Map<ProgramSource, Program>();
  /** Saved files that are waiting for a broken one to be mended. */
  private readonly unapplied = new Set<string>();

  constructor(private readonly device: GPUDevice) {
    import.meta.hot?.on('teem:shader', this.reload);
  }

  /** Each source is compiled once for the life of the device. */
  program<Pipelines>(source: ProgramSource, build: Build<Pipelines>): Promise<Live<Pipelines>> {
    const program = this.programs.get(source) ?? {
      source,
      build,
      live: this.compile(source, build).then((current) => ({ current })),
    };
    this.programs.set(source, program);
    return program.live as Promise<Live<Pipelines>>;
  }

  dispose(): void {
    import.meta.hot?.off('teem:shader', this.reload);
  }

  private async compile<Pipelines>(source: ProgramSource, build: Build<Pipelines>): Promise<Pipelines> {
    await Promise.all(source.files.map(download));
    const { code, locate } = link(source, sources);
    // The scope keeps a compile error from also being reported as a fault of the device.
    this.device.pushErrorScope('validation');
    const module = this.device.createShaderModule({ label: source.files.join(' '), code });
    const [{ messages }] = await Promise.all([module.getCompilationInfo(), this.device.popErrorScope()]);
    const error = messages.find((message) => message.type === 'error');
    if (error) throw new Error(`${locate(error.lineNum)}: ${error.message}`);
    return build(module);
  }

  /** Swaps every program that uses the file, or none: programs that share a file must agree on it. */
  private readonly reload = async (saved: { file: string; source: string }): Promise<void> => {
    const file = saved.file.replace('shaders/', '');
    sources.set(file, saved.source);
    this.unapplied.add(file);
    const stale = [...this.programs.values()].filter(({ source }) =>
      source.files.some((used) => this.unapplied.has(used)),
    );
    try {
      const rebuilt = await Promise.all(stale.map(({ source, build }) => this.compile(source, build)));
      const lives = await Promise.all(stale.map(({ live }) => live));
      lives.forEach((live, index) => {
        live.current = rebuilt[index];
      });
      this.unapplied.clear();
      this.onReload(undefined);
    } catch (error) {
      const { message } = error as Error;
      this.onReload(message.startsWith('shaders/') ? message : `${saved.file}: ${message}`);
    }
  };
}
