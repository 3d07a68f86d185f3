// The part of the screen that shows the dish. Dragging pans it, the wheel or a pinch zooms it, and a tap is passed on.
import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Viewport } from '../../app/colony/viewport.ts';
import { VIEWPORT } from '../../data/colony-screens.ts';

interface DishWindowProps {
  readonly viewport: Viewport;
  /** Given a point of the dish. */
  readonly onTap: (x: number, y: number) => void;
}

/** Firefox counts a wheel's travel in lines. */
const LINE_PIXELS = 33;

export function DishWindow({ viewport, onTap }: DishWindowProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [pointers] = useState(() => new Map<number, { x: number; y: number; travel: number }>());

  useLayoutEffect(() => {
    const host = root.current as HTMLElement;
    const measure = (): void => viewport.setWindow(host.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    // The observer would tell a frame late.
    measure();
    observer.observe(host);
    return () => observer.disconnect();
  }, [viewport]);

  const press = ({ pointerId, clientX: x, clientY: y, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    pointers.set(pointerId, { x, y, travel: 0 });
    currentTarget.setPointerCapture(pointerId);
  };

  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const from = pointers.get(pointerId);
    if (!from) return;
    const other = [...pointers.values()].find((pointer) => pointer !== from);
    viewport.pan((x - from.x) / pointers.size, (y - from.y) / pointers.size);
    if (other) {
      const spread = Math.hypot(x - other.x, y - other.y) / Math.max(Math.hypot(from.x - other.x, from.y - other.y), 1);
      viewport.zoomAt(spread, (x + other.x) / 2, (y + other.y) / 2);
      from.travel = other.travel = Infinity;
    }
    Object.assign(from, { x, y, travel: from.travel + Math.hypot(x - from.x, y - from.y) });
  };

  const lift = ({ pointerId, clientX: x, clientY: y, button }: PointerEvent): void => {
    const tapped = button === 0 && (pointers.get(pointerId)?.travel ?? Infinity) < VIEWPORT.tapSlop;
    pointers.delete(pointerId);
    if (tapped) onTap(viewport.camera.worldX(x, y), viewport.camera.worldY(x, y));
  };

  const wheel = (event: WheelEvent): void => {
    // A pinch on a trackpad would zoom the page as well.
    event.preventDefault();
    const travel = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    viewport.zoomAt(VIEWPORT.zoomStep ** (-travel / VIEWPORT.wheelStep), event.clientX, event.clientY);
  };

  return (
    <div
      ref={root}
      class="dish-window"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={({ pointerId }) => pointers.delete(pointerId)}
      onWheel={wheel}
    />
  );
}
