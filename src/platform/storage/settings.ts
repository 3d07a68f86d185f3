// The settings section. Every field is optional on read, so a new one needs no migration.
import * as v from 'valibot';
import { BINDABLE, type Bindings } from '../../data/controls.ts';
import {
  DEFAULT_SETTINGS,
  PIXEL_RATIO_RANGE,
  REDUCED_MOTION_SETTINGS,
  type Settings,
  SWARM_RANGE,
} from '../../data/settings.ts';
import { share, within } from '../../util/saved-numbers.ts';
import { defineSection } from './section.ts';

export function defaultSettings(): Settings {
  const reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  return { ...DEFAULT_SETTINGS, ...(reducedMotion && REDUCED_MOTION_SETTINGS) };
}

type Fields<T> = { [Key in keyof T]: v.GenericSchema<unknown, T[Key]> };

function objectWithDefaults<T>(fields: Fields<T>, defaults: () => T): v.GenericSchema<unknown, T> {
  const entries = Object.entries<v.GenericSchema>(fields).map(([key, schema]) => [
    key,
    v.optional(schema, () => defaults()[key as keyof T]),
  ]);
  return v.object(Object.fromEntries(entries)) as v.GenericSchema as v.GenericSchema<unknown, T>;
}

const inputCodes: v.GenericSchema<readonly string[]> = v.pipe(v.array(v.string()), v.minLength(1));
const bindingFields = Object.fromEntries(BINDABLE.map((action) => [action, inputCodes])) as Fields<Bindings>;

const schema = objectWithDefaults<Settings>(
  {
    swarm: v.union([v.literal('auto'), v.pipe(within(SWARM_RANGE.min, SWARM_RANGE.max), v.integer())]),
    backend: v.picklist(['auto', 'webgpu', 'webgl']),
    quality: v.picklist(['auto', 'low', 'high']),
    pixelRatioCap: within(PIXEL_RATIO_RANGE.min, PIXEL_RATIO_RANGE.max),
    music: share,
    effects: share,
    muted: v.boolean(),
    shake: share,
    flashes: share,
    effectOpacity: share,
    bloom: share,
    damageNumbers: v.boolean(),
    scanlines: v.boolean(),
    colourBlind: v.boolean(),
    overlay: v.boolean(),
    bindings: objectWithDefaults<Bindings>(bindingFields, () => DEFAULT_SETTINGS.bindings),
  },
  defaultSettings,
);

export const settingsSection = defineSection('settings', schema, defaultSettings);
