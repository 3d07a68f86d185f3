// The floating stick under a finger. It is moved by hand, because the HUD's beat is too slow to follow one.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TOUCH_STICK } from '../../data/controls.ts';
import type { Input, StickState } from '../../platform/input/input.ts';

export function Stick({ input }: { readonly input: Input }): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const base = root.current as HTMLElement;
    const knob = base.firstElementChild as HTMLElement;
    input.onStickChange = ({ active, centreX, centreY, knobX, knobY }: StickState): void => {
      base.hidden = !active;
      base.style.transform = `translate(${centreX}px,${centreY}px)`;
      knob.style.transform = `translate(${knobX - centreX}px,${knobY - centreY}px)`;
    };
    input.onStickChange(input.stick);
    return () => {
      input.onStickChange = () => {};
    };
  }, [input]);
  return (
    <div ref={root} class="stick" style={{ '--radius': `${TOUCH_STICK.radius}px` }}>
      <i />
    </div>
  );
}
