// The settings page. Every change applies and is saved at once.
import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { hasSilentMode } from '../../audio/silent-switch.ts';
import { PIXEL_RATIO_RANGE, type Settings } from '../../data/settings.ts';
import { Choice, type Option } from '../kit/controls.tsx';
import { Slider, Switch, Tabs } from '../kit/fields.tsx';
import { Page } from '../page.tsx';
import type { ShellProps } from '../shell.ts';
import { SwarmChoice } from '../swarm-choice.tsx';
import { ControlSettings } from './settings-controls.tsx';
import { SaveSettings } from './settings-save.tsx';

const BACKEND_NAMES = { auto: 'Auto', webgpu: 'WebGPU', webgl: 'WebGL2' } as const;
const SILENT_MODE_NOTE = 'No sound? Silent mode on an iPhone or iPad mutes the game too.';
const QUALITY_NAMES = { auto: 'Auto', low: 'Low', high: 'High' } as const;

function optionsOf<Value extends string>(names: Record<Value, string>): Option<Value>[] {
  return Object.entries(names) as [Value, string][];
}

/** The props that tie a control to a setting. */
function bind<Name extends keyof Settings>(
  { settings, preferences }: App,
  name: Name,
): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  return { value: settings[name], onChange: (value) => preferences.change({ [name]: value }) };
}

function describePath({ display: { backend }, graphics: { whyNotWebGpu } }: App): string {
  if (!backend) return 'Starting…';
  if (backend.kind === 'webgpu') return `Running on WebGPU, with the swarm on the GPU (${backend.adapter}).`;
  return `Running on WebGL2, with the swarm on the CPU${whyNotWebGpu ? `: ${whyNotWebGpu}` : ''}.`;
}

function GameSettings({ shell }: ShellProps): VNode {
  const { app } = shell;
  return (
    <>
      <SwarmChoice shell={shell} note="Most enemies alive at once, from the next run." />
      <Choice label="Graphics" note={describePath(app)} options={optionsOf(BACKEND_NAMES)} {...bind(app, 'backend')} />
      <Choice
        label="Quality"
        note="Auto sheds bloom and resolution to hold full speed."
        options={optionsOf(QUALITY_NAMES)}
        {...bind(app, 'quality')}
      />
      <Slider
        label="Resolution cap"
        note="Lower is faster on dense screens."
        {...PIXEL_RATIO_RANGE}
        step={0.25}
        show={(ratio) => `${ratio}×`}
        {...bind(app, 'pixelRatioCap')}
      />
      <Switch label="Timing overlay" {...bind(app, 'overlay')} />
    </>
  );
}

function SoundSettings({ shell: { app } }: ShellProps): VNode {
  return (
    <>
      <Slider label="Music" {...bind(app, 'music')} />
      <Slider label="Effects" {...bind(app, 'effects')} />
      <Switch label="Mute" note={hasSilentMode() ? SILENT_MODE_NOTE : undefined} {...bind(app, 'muted')} />
    </>
  );
}

function ComfortSettings({ shell: { app } }: ShellProps): VNode {
  return (
    <>
      <Slider label="Screen shake" {...bind(app, 'shake')} />
      <Slider label="Flashes" {...bind(app, 'flashes')} />
      <Slider label="Effect opacity" {...bind(app, 'effectOpacity')} />
      <Slider label="Bloom" {...bind(app, 'bloom')} />
      <Switch label="Damage numbers" {...bind(app, 'damageNumbers')} />
      <Switch label="Colour-blind-safe palette" {...bind(app, 'colourBlind')} />
      <Switch label="CRT scanlines" {...bind(app, 'scanlines')} />
    </>
  );
}

const SECTIONS: Record<string, FunctionComponent<ShellProps>> = {
  Game: GameSettings,
  Sound: SoundSettings,
  Comfort: ComfortSettings,
  Controls: ControlSettings,
  Save: SaveSettings,
};
const TABS = Object.keys(SECTIONS).map((name): Option<string> => [name, name]);

export function SettingsPage({ shell }: ShellProps): VNode {
  const [tab, setTab] = useState(TABS[0][0]);
  const Section = SECTIONS[tab];
  const tabs = <Tabs label="Sections" options={TABS} value={tab} onChange={setTab} />;
  return (
    <Page shell={shell} label="Settings" class="tabbed" aside={tabs}>
      <Section shell={shell} />
    </Page>
  );
}
