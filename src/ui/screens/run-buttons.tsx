// The buttons that share a run and watch it again. Their code comes with the screen: Safari copies only during a press.
import type { VNode } from 'preact';
import { linkQuery, nemesisQuery } from '../../app/links.ts';
import { killerOf, recordsSection } from '../../app/progress.ts';
import { watchRecording } from '../../app/watch-replay.ts';
import { strainName } from '../../game/nemesis-text.ts';
import { whole } from '../format.ts';
import { Button } from '../kit/controls.tsx';
import type { ShellProps } from '../shell.ts';

export function RunButtons({ shell: { app } }: ShellProps): VNode | null {
  const { session, notices } = app;
  if (!session) return null;
  const { setup } = session.stage;
  const recording = session.keeper.result?.recording;
  const killer = app.run && killerOf(app.run);
  const best = setup.daily ? app.store.read(recordsSection).daily[setup.daily] : undefined;
  const subject = !setup.daily ? 'this seed' : `this daily run${best ? `, with your ${whole(best)} to beat` : ''}`;
  const copy = async (query: string, what: string): Promise<void> => {
    const link = new URL(query, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      notices.post('copy', `Copied a link to ${what}.`, 'news');
    } catch {
      notices.post('copy', `The browser would not copy this link. Select it instead:\n${link}`);
    }
  };
  return (
    <>
      {recording && <Button onPress={() => watchRecording(app, recording)}>Replay</Button>}
      <Button onPress={() => copy(linkQuery(setup, best), subject)}>Copy link</Button>
      {killer && (
        <Button onPress={() => copy(nemesisQuery(setup, killer), `a run against ${strainName(killer)}`)}>
          Send {strainName(killer)}
        </Button>
      )}
    </>
  );
}
