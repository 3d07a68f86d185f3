// The three ways in which a compute pass binds a buffer.
import type { TgpuLayoutEntry } from 'typegpu';
import type { AnyWgslData } from 'typegpu/data';

type Schema = AnyWgslData | ((count: number) => AnyWgslData);

export const uniform = (schema: AnyWgslData): TgpuLayoutEntry => ({ uniform: schema, visibility: ['compute'] });
export const reads = (storage: Schema): TgpuLayoutEntry => ({ storage, access: 'readonly', visibility: ['compute'] });
export const writes = (storage: Schema): TgpuLayoutEntry => ({ storage, access: 'mutable', visibility: ['compute'] });
