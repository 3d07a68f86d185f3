// The four ways that an enemy can be bound: 0 left, 1 right, 2 up, 3 down.
import { FIELD } from '../data/world.ts';

export const headingX = (heading: number): number => {
  'use gpu';
  return (2 * heading - 1) * (1 - Math.floor(heading / 2));
};

export const headingY = (heading: number): number => {
  'use gpu';
  return (2 * heading - 5) * Math.floor(heading / 2);
};

/** How far a point is past the edge by which that heading leaves the field. It is negative inside. */
export const pastExit = (x: number, y: number, heading: number): number => {
  'use gpu';
  if (heading < 2) return (x - FIELD.width / 2) * (2 * heading - 1) - FIELD.width / 2;
  return (y - FIELD.height / 2) * (2 * heading - 5) - FIELD.height / 2;
};
