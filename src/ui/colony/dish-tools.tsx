// What lies over the dish outside a match: who is in it, the view's buttons, and the particle inspector.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Room } from '../../app/colony/colony-game.ts';
import type { Inspection } from '../../colony/inspector.ts';
import { ENERGY, FOOD } from '../../data/colony.ts';
import { VIEWPORT } from '../../data/colony-screens.ts';
import { CASTES } from '../../data/dna.ts';
import { TICK_RATE } from '../../data/world.ts';
import { isDirection } from '../../platform/input/bindings.ts';
import { percent, whole } from '../format.ts';
import { GLYPHS, Icon } from '../kit/icon.tsx';
import { STEPS, useGrab } from './grab.ts';
import { CasteMark, cssColour, type GameProps, TOOL_GLYPHS } from './parts.tsx';

const FORCE_NAMES = { own: 'Own', enemy: 'Enemy', core: 'Crowding' } as const;

function Force({ game, name, vector: [x, y] }: GameProps & { name: string; vector: readonly [number, number] }): VNode {
  const angle = Math.atan2(y, x) - game.stage.viewport.camera.upright;
  const strength = Math.hypot(x, y);
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span class="heading" style={{ transform: `rotate(${angle}rad)`, opacity: Math.min(strength * 4, 1) }}>
          <Icon path="M4 12h16m-6-6 6 6-6 6" />
        </span>
        {strength.toFixed(2)}
      </dd>
    </div>
  );
}

function Inspector({ game, inspection: { particle, senses, forces } }: GameProps & { inspection: Inspection }): VNode {
  const { dish } = game.stage;
  const isFood = particle.species === FOOD.species;
  const outnumbered = senses.pressure > senses.support;
  const figures = {
    Speed: whole(Math.hypot(particle.vx, particle.vy) * TICK_RATE),
    Neighbours: whole(senses.touching),
    Support: whole(senses.support),
    Pressure: whole(senses.pressure),
    Energy: percent(particle.energy / ENERGY.most),
  };
  return (
    <section class="inspector" aria-label="Inspected particle">
      <h2>
        {!isFood && <CasteMark game={game} species={particle.species} caste={particle.caste} />}
        <span>{isFood ? 'Food' : `${dish?.colonies[particle.species].name}: ${CASTES[particle.caste].name}`}</span>
        <button
          type="button"
          class="icon-button"
          aria-label="Stop inspecting"
          onClick={() => game.stage.stopInspecting()}
        >
          <Icon path={GLYPHS.close} />
        </button>
      </h2>
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} class={name === 'Pressure' && outnumbered && !isFood ? 'failed' : undefined}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        {(['own', 'enemy', 'core'] as const).map((part) => (
          <Force key={part} game={game} name={FORCE_NAMES[part]} vector={forces[part]} />
        ))}
      </dl>
    </section>
  );
}

export function DishTools({ game, room }: GameProps & { readonly room: Exclude<Room, 'puzzles'> }): VNode {
  const { stage, lab } = game;
  const { viewport } = stage;
  const { trails, arrows } = lab.choices;
  const [looking, setLooking] = useState(false);
  const inspection = stage.inspection.value;

  useGrab(looking, (action) => {
    if (action === 'back' || action === 'pause') setLooking(false);
    else if (!isDirection(action)) return false;
    else viewport.pan(-VIEWPORT.panStep * STEPS[action][0], -VIEWPORT.panStep * STEPS[action][1]);
    return true;
  });

  /** Keys and pads have no pointer: their first press lets the directions pan, and the second picks at the middle. */
  const inspect = ({ detail }: MouseEvent): void => {
    const aims = detail === 0 && !looking;
    setLooking(aims);
    if (!aims) stage.inspectAt(viewport.x, viewport.y, true);
  };

  const tool = (
    glyph: keyof typeof TOOL_GLYPHS,
    name: string,
    press: (event: MouseEvent) => void,
    on?: boolean,
  ): VNode => (
    <button type="button" aria-label={name} aria-pressed={on} onClick={press} onBlur={() => setLooking(false)}>
      <Icon path={TOOL_GLYPHS[glyph]} />
      {on !== undefined && <span>{name}</span>}
    </button>
  );

  return (
    <div class={looking ? 'dish-tools looking' : 'dish-tools'}>
      {room !== 'ecosystem' && (
        <ul class="legend">
          {game.planPreview(room).colonies.map(({ name }, species) => (
            <li key={species} style={{ color: cssColour(game, species) }}>
              {name}
            </li>
          ))}
        </ul>
      )}
      {inspection && <Inspector game={game} inspection={inspection} />}
      {looking && <p class="tip">Directions pan. Press again to inspect.</p>}
      <div class="tool-bar" data-repeats>
        {tool('trails', 'Trails', () => lab.choose({ trails: !trails }), trails)}
        {tool('arrows', 'Forces', () => lab.choose({ arrows: !arrows }), arrows)}
        {tool('inspect', 'Inspect', inspect, looking)}
        {tool('zoomOut', 'Zoom out', () => viewport.zoomBy(1 / VIEWPORT.zoomStep))}
        {tool('zoomIn', 'Zoom in', () => viewport.zoomBy(VIEWPORT.zoomStep))}
      </div>
    </div>
  );
}
