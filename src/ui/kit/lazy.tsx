// Components whose code is downloaded when they are first shown.
import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ShellProps } from '../shell.ts';

/** `Waiting` stands in until the code has come, and stays if it cannot be had, which updates.ts reports. */
export function lazy<Props extends ShellProps>(
  load: () => Promise<FunctionComponent<Props>>,
  Waiting?: FunctionComponent<ShellProps>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [arrived, setArrived] = useState(Loaded !== undefined);
    useEffect(() => {
      if (arrived) return;
      load().then((component) => {
        Loaded = component;
        setArrived(true);
      });
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return Waiting ? <Waiting shell={props.shell} /> : null;
  };
}
