// One of the game's sprites, painted large enough for a menu.
import '../styles/tiles.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Colour } from '../../data/looks.ts';
import { SPRITES, type SpriteName } from '../../render/art/layout.ts';
import { paintSprite } from '../../render/art/painters.ts';
import { cssColour } from '../format.ts';

const SIDE = 256;

/** `tint` is for fodder, which is painted white. */
export function Art({ sprite, tint }: { readonly sprite: SpriteName; readonly tint?: Colour }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!pen) return;
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.save();
    pen.translate(SIDE / 2, SIDE / 2);
    paintSprite(pen, sprite, 0, SIDE / SPRITES[sprite].aspect);
    if (tint) {
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = cssColour(tint);
      pen.fillRect(-SIDE / 2, -SIDE / 2, SIDE, SIDE);
    }
    pen.restore();
  }, [sprite, tint]);
  return <canvas ref={canvas} class="art" width={SIDE} height={SIDE} />;
}
