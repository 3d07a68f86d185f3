// Components whose code is downloaded when they are first shown.
import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** `Waiting` stands in until the code has come, and stays if it cannot be had, which updates.ts reports. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Waiting?: FunctionComponent<NoInfer<Props>>,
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
    return Waiting ? <Waiting {...props} /> : null;
  };
}
