// The buttons that share a run and watch it again. Their code comes with the screen: Safari copies only during a press.
import type { VNode } from 'preact';
import { linkQuery } from '../../app/links.ts';
import { watchReplay } from '../../app/replay-stage.ts';
import { Button } from '../kit/controls.tsx';
import type { ShellProps } from '../shell.ts';

export function RunButtons({ shell: { app } }: ShellProps): VNode | null {
  const { run, notices } = app;
  if (!run) return null;
  const replay = app.runs.keeper?.result?.replay;
  const copy = async (): Promise<void> => {
    const link = new URL(linkQuery(run.seed, run.choices), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      notices.post('copy', 'Copied a link to this seed.', 'news');
    } catch {
      notices.post('copy', `The browser would not copy this link. Select it instead:\n${link}`);
    }
  };
  return (
    <>
      {replay && <Button onPress={() => watchReplay(app, replay)}>Replay</Button>}
      <Button onPress={copy}>Copy link</Button>
    </>
  );
}
