// The frame of a page, and the button that opens one.
import type { ComponentChildren, VNode } from 'preact';
import { Button } from './kit/controls.tsx';
import { Panel, type PanelProps } from './kit/panel.tsx';
import type { PageName, ShellProps } from './shell.ts';

interface PageButtonProps extends ShellProps {
  readonly page: PageName;
  readonly children: ComponentChildren;
}

export function PageButton({ shell, page, children }: PageButtonProps): VNode {
  return (
    <Button opens={page} onPress={() => shell.open(page)}>
      {children}
    </Button>
  );
}

/** Back and Esc return to whatever opened it. */
export function Page({ buttons, ...panel }: ShellProps & Partial<PanelProps> & Pick<PanelProps, 'label'>): VNode {
  const back = (): void => panel.shell.closePage();
  const footer = (
    <>
      {buttons}
      <Button onPress={back}>Back</Button>
    </>
  );
  return <Panel onBack={back} {...panel} buttons={footer} />;
}

export function WaitingPage({ shell }: ShellProps): VNode {
  return <Page shell={shell} label="Loading…" class="late" />;
}
