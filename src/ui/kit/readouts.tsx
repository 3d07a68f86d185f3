// Small things that only show: bars, level pips, keys and labelled figures.
import type { VNode } from 'preact';
import { clamp } from '../../rules/math.ts';

/** A bar is scaled, not sized, so that a change costs no layout. */
export function barTransform(share: number): string {
  return `scaleX(${clamp(share, 0, 1).toFixed(3)})`;
}

export function Bar({ share }: { readonly share: number }): VNode {
  return (
    <span class="bar">
      <i style={{ transform: barTransform(share) }} />
    </span>
  );
}

export function Pips({ level, most }: { readonly level: number; readonly most: number }): VNode {
  return (
    <span class="pips" role="img" aria-label={`Level ${level} of ${most}`}>
      {Array.from({ length: most }, (_, index) => (
        <i key={index} class={index < level ? 'lit' : undefined} />
      ))}
    </span>
  );
}

export function Keys({ labels }: { readonly labels: readonly (string | undefined)[] }): VNode {
  return (
    <span class="keys" translate={false}>
      {labels.map((label) => label && <kbd key={label}>{label}</kbd>)}
    </span>
  );
}

export function Figures({ figures }: { readonly figures: Readonly<Record<string, string>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
