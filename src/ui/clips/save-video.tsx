// Stands in for a screen while a video is made, and then hands the player the file. To leave it is to cancel.
import '../styles/clips.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { VideoOrder } from '../../app/clips/video.ts';
import type { Clip } from '../../game/clip.ts';
import type { Run } from '../../game/run.ts';
import { download } from '../download.ts';
import { clock, percent } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import { Menu } from '../kit/menu.tsx';
import { Bar } from '../kit/readouts.tsx';
import type { Shell, ShellProps } from '../shell.ts';
import { drawCaption } from './caption.ts';

const TASKS = { seeking: 'Finding the place…', filming: 'Making the video…', finishing: 'Mixing the sound…' };

function nameOf({ choices, seed, seconds }: Run): string {
  return `teem-${choices.mode}-${seed}-${clock(seconds).replace(':', 'm')}s`;
}

async function save(shell: Shell, order: VideoOrder): Promise<void> {
  const { display, notices } = shell.app;
  notices.dismiss('video');
  try {
    const { makeVideo } = await import('../../app/clips/video.ts').catch(() => {
      throw new Error('its code did not load');
    });
    const file = await makeVideo(display, order);
    if (order.signal.aborted) return;
    download(file.name, file);
    notices.post('video', `Saved ${file.name} (${(file.size / 1e6).toFixed(1)} MB).`, 'news');
  } catch (error) {
    if (order.signal.aborted) return;
    const cause = error instanceof Error ? error.message : String(error);
    notices.post('video', `The video could not be made: ${cause.replace(/\.$/, '')}.`);
  }
  shell.closeVideo();
}

export function SaveVideo({ shell, clip }: ShellProps & { readonly clip: Clip }): VNode {
  const [task, setTask] = useState<keyof typeof TASKS>('seeking');
  const [share, setShare] = useState(0);
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const report: VideoOrder['report'] = (next, done) => {
      setTask(next);
      setShare(done);
    };
    const preview: VideoOrder['preview'] = (canvas) => screen.current?.replaceChildren(canvas);
    save(shell, { ...clip, signal: leaving.signal, name: nameOf, caption: drawCaption, preview, report });
    return () => leaving.abort();
  }, [clip]);
  const cancel = (): void => shell.closeVideo();
  return (
    <Menu shell={shell} label="Saving a video" class="saving" guarded onBack={cancel}>
      <div ref={screen} class="preview" aria-hidden="true" />
      <div class="plate">
        <p>
          <span role="status">{TASKS[task]}</span> <b>{percent(share)}</b>
          <Bar share={share} />
        </p>
        <Button onPress={cancel}>Cancel</Button>
      </div>
    </Menu>
  );
}
