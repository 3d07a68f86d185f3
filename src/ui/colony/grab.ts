// Lets one control keep the directions for itself for a while, in place of their moving the focus.
import { useLayoutEffect } from 'preact/hooks';
import type { Direction } from '../../platform/input/bindings.ts';
import type { ActionHandler } from '../shell.ts';

let grabber: ActionHandler | undefined;

export const STEPS: Record<Direction, readonly [x: number, y: number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export const offerToGrabber: ActionHandler = (action, key) => grabber?.(action, key) ?? false;

export function useGrab(grabbing: boolean, handler: ActionHandler): void {
  useLayoutEffect(() => {
    if (grabbing) grabber = handler;
    return () => {
      if (grabber === handler) grabber = undefined;
    };
  });
}
