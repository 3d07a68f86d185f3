// What is shown while there is no picture: on the way to one, when the browser can give none, or after a crash.
import type { VNode } from 'preact';
import { Button } from '../kit/controls.tsx';
import { Panel } from '../kit/panel.tsx';
import type { ShellProps } from '../shell.ts';
import { Wordmark } from './wordmark.tsx';

export function Loading(): VNode {
  return (
    <div class="loading late">
      <h1>
        <Wordmark />
      </h1>
      <p role="status">Waking the swarm…</p>
    </div>
  );
}

function Retry(): VNode {
  return (
    <Button primary onPress={() => location.reload()}>
      Try again
    </Button>
  );
}

export function Crashed({ shell }: ShellProps): VNode {
  return (
    <Panel shell={shell} label="Teem has stopped" class="prose" readOnly buttons={<Retry />}>
      <p>It kept running into an error. An unfinished run can be continued from the title.</p>
      <pre>{shell.app.failure?.details}</pre>
    </Panel>
  );
}

export function Unsupported({ shell }: ShellProps): VNode {
  return (
    <Panel shell={shell} label="Teem cannot draw here" class="prose" readOnly buttons={<Retry />}>
      <p>The game needs WebGPU or WebGL2, and this browser gave it neither.</p>
      <ol>
        <li>Turn on hardware (graphics) acceleration in the browser’s settings, then restart the browser.</li>
        <li>Update the browser and your graphics driver.</li>
        <li>Or open this page in a recent Chrome, Edge, Firefox or Safari.</li>
      </ol>
      <pre>{shell.app.failure?.details}</pre>
    </Panel>
  );
}
