// Numbers, times and colours, as text.
import type { Colour } from '../data/looks.ts';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function whole(value: number): string {
  return WHOLE.format(value);
}

export function compact(value: number): string {
  return COMPACT.format(Math.round(value));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function times(factor: number): string {
  return `×${Number(factor.toFixed(2))}`;
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** `time` is in milliseconds since 1970. */
export function moment(time: number): string {
  return new Date(time).toLocaleString('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
}

export function cssColour(colour: Colour): string {
  return `rgb(${colour.map((channel) => Math.round(channel * 255)).join()})`;
}
