// What keeps the HUD current between renders. A render makes tens of kilobytes of garbage, so on each beat the figures
// and gauges write themselves, and a part renders again only if what it watches has changed.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { barTransform } from '../kit/readouts.tsx';

const listeners = new Set<() => void>();
const call = (listener: () => void): void => listener();

export function beat(): void {
  listeners.forEach(call);
}

/** Calls `listener` after each render and on every beat. */
export function useBeat(listener: () => void): void {
  useLayoutEffect(() => {
    listener();
    listeners.add(listener);
    return () => void listeners.delete(listener);
  });
}

/** Calls `show` after each render, and on a beat if the value has changed. */
export function useChange<T>(read: () => T, show: (value: T) => void): void {
  let shown: T | undefined;
  useBeat(() => {
    const value = read();
    if (value !== shown) show(value);
    shown = value;
  });
}

/** The value as it is now. The component renders again when it changes. */
export function useWatched<T>(read: () => T): T {
  const [, setRevision] = useState(0);
  const rendered = read();
  useBeat(() => read() !== rendered && setRevision((revision) => revision + 1));
  return rendered;
}

interface FigureProps {
  readonly read: () => number;
  readonly format?: (value: number) => string;
  readonly tag?: 'b' | 'span';
  readonly class?: string;
}

export function Figure({ read, format = String, tag: Tag = 'b', class: className }: FigureProps): VNode {
  const figure = useRef<HTMLElement>(null);
  useChange(read, (value) => {
    (figure.current?.firstChild as Text).data = format(value);
  });
  return (
    <Tag ref={figure} class={className} translate={false}>
      {format(read())}
    </Tag>
  );
}

/** Finer than a pixel of the longest gauge. */
const GAUGE_STEPS = 500;

export function toSteps(share: number): number {
  return Math.round(share * GAUGE_STEPS) / GAUGE_STEPS;
}

export function Gauge({ read }: { readonly read: () => number }): VNode {
  const fill = useRef<HTMLElement>(null);
  useChange(
    () => toSteps(read()),
    (share) => fill.current?.style.setProperty('transform', barTransform(share)),
  );
  return (
    <span class="bar">
      <i ref={fill} />
    </span>
  );
}
