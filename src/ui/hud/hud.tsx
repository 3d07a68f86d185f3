// What is shown during play, along the window's edges.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useBrowserBack } from '../kit/browser-back.ts';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import type { ShellProps } from '../shell.ts';
import { Hints } from './hints.tsx';
import { useBeat } from './live.tsx';
import { Readouts } from './readouts.tsx';
import { ScoreToBeat } from './score-to-beat.tsx';
import { SeeThrough } from './see-through.ts';
import { Stick } from './stick.tsx';
import { UltimateButton } from './ultimate-button.tsx';

export function Hud({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run } = app;
  const hud = useRef<HTMLDivElement>(null);
  const seeThrough = useRef<SeeThrough | undefined>(undefined);
  useLayoutEffect(() => {
    seeThrough.current = hud.current ? new SeeThrough(hud.current) : undefined;
    return () => seeThrough.current?.destroy();
  }, [run]);
  useBeat(() => run && seeThrough.current?.fade(app.display.picture.camera, run.ships[0]));
  useBrowserBack(() => app.pause());
  if (!run) return null;
  const toBeat = app.play?.setup.toBeat;
  return (
    <>
      <Stick input={app.input} />
      <div class={`hud ${run.choices.mode}`} ref={hud}>
        <Readouts run={run}>{toBeat !== undefined && <ScoreToBeat run={run} toBeat={toBeat} />}</Readouts>
        <button type="button" class="pause-button icon-button plate" aria-label="Pause" onClick={() => app.pause()}>
          <Icon path={GLYPHS.pause} />
        </button>
        <Hints app={app} run={run} />
        <UltimateButton app={app} run={run} />
      </div>
    </>
  );
}
