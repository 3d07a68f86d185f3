// Messages over every screen, and the prompt for sound that a pad cannot turn on.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { GLYPHS, Icon } from './kit/icon.tsx';
import { useNewControls } from './kit/presses.ts';
import { Bar } from './kit/readouts.tsx';
import type { ShellProps } from './shell.ts';

const SOUND_CHECK_MS = 500;

/** Browsers do not count a pad's button as leave to make sound. Nothing announces that it is blocked, so this asks. */
function SoundPrompt({ shell: { app } }: ShellProps): VNode | null {
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setBlocked(app.sound?.blocked ?? false), SOUND_CHECK_MS);
    return () => clearInterval(timer);
  }, [app]);
  return blocked ? <p class="notice">Click, tap or press a key to enable sound</p> : null;
}

function CatchingUp({ shell: { app } }: ShellProps): VNode | null {
  const share = app.notices.catchingUp.value;
  if (share === undefined) return null;
  return (
    <p class="notice catching-up">
      Catching up with where you were…
      <Bar share={share} />
    </p>
  );
}

export function Notices({ shell }: ShellProps): VNode {
  const { notices, input, settings } = shell.app;
  const root = useRef<HTMLDivElement>(null);
  useNewControls(root);
  return (
    <div ref={root} class="notices" role="status" aria-atomic="false">
      {notices.all.map(({ topic, text, tone }) => (
        <div key={topic} class={`notice ${tone}`}>
          {topic === 'shader' || (topic === 'copy' && tone === 'problem') ? (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll a long error
            <pre class="scroll" tabIndex={0}>
              {text}
            </pre>
          ) : (
            <p>{text}</p>
          )}
          {tone === 'problem' && (
            <button type="button" class="icon-button" aria-label="Dismiss" onClick={() => notices.dismiss(topic)}>
              <Icon path={GLYPHS.close} />
            </button>
          )}
        </div>
      ))}
      <CatchingUp shell={shell} />
      {input.device === 'gamepad' && !settings.muted && <SoundPrompt shell={shell} />}
    </div>
  );
}
