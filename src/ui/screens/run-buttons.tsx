// The buttons that share a run and watch it again. Their code comes with the screen: Safari copies only during a press.
import type { VNode } from 'preact';
import { linkQuery } from '../../app/links.ts';
import { watchReplay } from '../../app/watch-replay.ts';
import { Button } from '../kit/controls.tsx';
import type { ShellProps } from '../shell.ts';

export function RunButtons({ shell: { app } }: ShellProps): VNode | null {
  const { session, notices } = app;
  if (!session) return null;
  const { setup } = session.stage;
  const replay = session.keeper.result?.replay;
  const copy = async (): Promise<void> => {
    const link = new URL(linkQuery(setup), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      notices.post('copy', `Copied a link to this ${setup.daily ? 'daily run' : 'seed'}.`, 'news');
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
