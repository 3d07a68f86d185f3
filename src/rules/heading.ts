// The four ways that an enemy can be bound: 0 left, 1 right, 2 up, 3 down.

export const isLevel = (heading: number): boolean => {
  'use gpu';
  return heading < 2;
};

/** 1 for right and down, and -1 for left and up. */
export const headingSign = (heading: number): number => {
  'use gpu';
  return 2 * (heading & 1) - 1;
};

export const headingX = (heading: number): number => {
  'use gpu';
  if (isLevel(heading)) return headingSign(heading);
  return 0;
};

export const headingY = (heading: number): number => {
  'use gpu';
  if (isLevel(heading)) return 0;
  return headingSign(heading);
};
