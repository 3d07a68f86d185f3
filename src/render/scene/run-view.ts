// Paints a run. It only reads the game, so it can be thrown away and made again at any time.

import { BOUNDS_LOOK, COLOURS, FEEL } from '../../data/looks.ts';
import { SEA_LOOKS } from '../../data/sea-looks.ts';
import { STATE } from '../../data/states.ts';
import { FIELD, TICK_SECONDS } from '../../data/world.ts';
import { isOutside } from '../../game/geometry.ts';
import type { Run } from '../../game/run.ts';
import type { Picture } from '../picture.ts';
import { paintFront } from './front.ts';
import { paintGiant } from './giant.ts';
import { Plankton } from './plankton.ts';
import { paintQueens } from './queen.ts';
import { Reactions } from './reactions.ts';
import { paintScenery, paintSeaFloor } from './scenery.ts';
import { paintHeavyStates } from './states.ts';
import { paintTerrain } from './terrain.ts';
import { paintWeapons } from './weapons.ts';

function paintAuras({ sprites, moment }: Picture, { senses: { heavies } }: Run): void {
  for (let index = 0; index < heavies.count; index++) {
    const { x, y, vx, vy, aura, state } = heavies.items[index];
    if (aura > 0 && state !== STATE.charmed && !isOutside(x, y, 0))
      sprites.add('ring', x - vx * moment.lag, y - vy * moment.lag, aura).glow(COLOURS.gold, 0.42);
  }
}

/** A screen of another shape shows water beyond the field, so a line marks where the ship must stop. */
function paintBounds({ sprites, camera }: Picture): void {
  const { width, height } = FIELD;
  const { halfWidth, strength, leastBand } = BOUNDS_LOOK;
  for (let side = 0; side < 2; side++) {
    if (camera.halfViewX > width / 2 + leastBand)
      sprites.addBar(side * width, 0, 0, height, halfWidth).glow(COLOURS.azure, strength);
    if (camera.halfViewY > height / 2 + leastBand)
      sprites.addBar(0, side * height, width, 0, halfWidth).glow(COLOURS.azure, strength);
  }
}

/** Sets the moment between a run's last two ticks, and paints what lies behind its swarm. */
export function beginPicture(picture: Picture, run: Run, between: number): void {
  const { moment, sprites } = picture;
  moment.lag = (1 - between) * TICK_SECONDS;
  moment.seconds = (run.clock + 1) * TICK_SECONDS - moment.lag;
  moment.spacing = run.orders.scene.spacing;
  const [ship] = run.ships;
  moment.playerX = ship.x - ship.vx * moment.lag;
  moment.playerY = ship.y - ship.vy * moment.lag;
  picture.camera.update();
  sprites.clear();
  picture.strains = run.nemesis.expressed;
  picture.sea = SEA_LOOKS[run.sea.id];
  if (run.mode.scenery === 'seaFloor') paintSeaFloor(picture);
  else paintScenery(picture, moment.seconds * run.mode.scrollSpeed);
  paintTerrain(picture, run);
  paintAuras(picture, run);
  paintQueens(picture, run);
  picture.sceneryEnd = sprites.count;
}

export class RunView {
  readonly reactions = new Reactions();
  readonly plankton = new Plankton();

  /** Takes in the run's events, and moves the effects on by some seconds of real time. */
  observe(picture: Picture, run: Run, seconds: number): void {
    this.reactions.advance(seconds);
    this.plankton.advance(seconds);
    for (let index = 0; index < run.events.count; index++) {
      const event = run.events.items[index];
      if (event.kind === 'shed') this.plankton.shed(event, run);
      else this.reactions.react(event, picture);
    }
  }

  paint(picture: Picture, run: Run, between: number): void {
    const { reactions } = this;
    const { camera, sprites } = picture;
    const reach = reactions.shake * reactions.shake * FEEL.shakeReach * picture.shake;
    camera.shakeX = reactions.particles.random.between(-reach, reach);
    camera.shakeY = reactions.particles.random.between(-reach, reach);

    beginPicture(picture, run, between);
    paintBounds(picture);
    paintGiant(picture, run);
    paintHeavyStates(picture, run);
    for (const ship of run.ships) paintWeapons(picture, ship);
    reactions.particles.paint(picture);
    this.plankton.paint(picture, run);
    picture.effectsEnd = sprites.count;
    reactions.numbers.paint(picture);
    this.paintVeils(picture);
    paintFront(picture, run, reactions.hurt);
  }

  /** The edges redden with damage to the first ship, and the whole screen pales for the greatest events. */
  private paintVeils({ sprites, camera, moment, palette }: Picture): void {
    const { whiteout } = this.reactions;
    const [hurt] = this.reactions.hurt;
    const { halfViewX, halfViewY } = camera;
    const left = camera.centreX - halfViewX;
    const top = camera.centreY - halfViewY;
    if (hurt > 0.05) {
      const strength = hurt * (0.2 + 0.3 * moment.flashes);
      for (let side = 0; side < 2; side++) {
        sprites.addBar(left, top + 2 * side * halfViewY, 2 * halfViewX, 0, 130).glow(palette.hurt, strength);
        sprites.addBar(left + 2 * side * halfViewX, top, 0, 2 * halfViewY, 130).glow(palette.hurt, strength);
      }
    }
    const pallor = whiteout * moment.flashes * 0.22;
    if (pallor > 0.02) sprites.addBar(left, camera.centreY, 2 * halfViewX, 0, 12 * halfViewY).glow(COLOURS.ice, pallor);
  }
}
