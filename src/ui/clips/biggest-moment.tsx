// What the end screen leads with: the run's biggest moment, a picture of it, and the ways to watch and keep it.
import '../styles/clips.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { takeStill } from '../../app/clips/still.ts';
import { watchClip } from '../../app/watch-replay.ts';
import { CLIP } from '../../data/clips.ts';
import { REPLAYS } from '../../data/replays.ts';
import { TICK_RATE } from '../../data/world.ts';
import { type Clip, fitClip } from '../../game/clip.ts';
import { Keyframes } from '../../game/keyframes.ts';
import { type Recording, whyUnplayable } from '../../game/recording.ts';
import type { Run } from '../../game/run.ts';
import { clock } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import type { ShellProps } from '../shell.ts';
import { highlightText } from './highlight-text.ts';

interface Showing {
  readonly clip: Clip;
  readonly peak: number;
  still?: HTMLCanvasElement;
}

/** Kept while the player watches a replay and comes back. */
const showings = new WeakMap<Recording, Showing>();

/** Or a sentence for the player, if the moment cannot be shown. */
function showingOf({ session, display }: App, { cheats, highlights: { steps } }: Run): Showing | string {
  const recording = session?.keeper.result?.recording;
  if (!recording) return cheats.used ? 'A run with dev tools has no replay.' : 'This run has no replay here.';
  if (!steps) return 'It came before the swarm regrouped, so the replay does not have it.';
  const refusal = whyUnplayable(recording, display.backend?.maxSwarm ?? 0);
  if (refusal) return refusal;
  const showing = showings.get(recording) ?? {
    clip: {
      footage: { recording, keyframes: new Keyframes(REPLAYS.keyframeBytes, session.stage.keyframes) },
      from: fitClip(recording, steps.end - CLIP.buildUpTicks),
    },
    peak: steps.peak,
  };
  showings.set(recording, showing);
  return showing;
}

function Still({ app, showing }: { readonly app: App; readonly showing: Showing }): VNode | null {
  const frame = useRef<HTMLDivElement>(null);
  const [isMissing, setMissing] = useState(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const show = async (): Promise<void> => {
      // The words and the buttons are whole without it, and a failed device is reported by its owner.
      showing.still ??= await takeStill(app.display, showing.clip.footage, showing.peak, leaving.signal).catch(
        () => undefined,
      );
      if (showing.still) frame.current?.replaceChildren(showing.still);
      else setMissing(true);
    };
    show();
    return () => leaving.abort();
  }, [showing]);
  return isMissing ? null : <div ref={frame} class="still" aria-hidden="true" />;
}

export function BiggestMoment({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  const { run } = app;
  const highlight = run?.highlights.biggest;
  if (!run || !highlight) return null;
  const showing = showingOf(app, run);
  const [deed, means] = highlightText(highlight, run.ships[0].build);
  return (
    <section class="biggest-moment">
      {typeof showing !== 'string' && <Still app={app} showing={showing} />}
      <div class="words">
        <h2 class="caption">Biggest moment · {clock(highlight.clock / TICK_RATE)}</h2>
        <p>
          <strong>{deed}</strong> {means}
        </p>
        {typeof showing === 'string' && <small>{showing}</small>}
      </div>
      {typeof showing !== 'string' && (
        <div class="actions">
          <Button onPress={() => watchClip(app, showing.clip)}>Watch</Button>
          <Button opens="video" onPress={() => shell.saveVideo(showing.clip)}>
            Save video
          </Button>
        </div>
      )}
    </section>
  );
}
