// The Lab's two dishes. Neither ever ends, and both take new DNA as they run.
import { COLONY_CAPS, ECOLOGY, FOOD, STANCE, type Stance } from '../data/colony.ts';
import { COMMANDER, MATCH, SPARRING_RETURN } from '../data/colony-play.ts';
import type { Dna } from '../genome/dna.ts';
import { botStance } from '../rules/colony-contest.ts';
import { Dish, type DishSetup } from './dish.ts';
import type { Field, OpenField } from './field.ts';
import { PopulationChart } from './population-chart.ts';

abstract class LabDish<Kind extends Field> extends Dish<Kind> {
  setDna(species: number, dna: Dna): void {
    if (!this.colonies[species]) throw new RangeError(`The dish has no species ${species}.`);
    this.express(species, dna);
  }
}

/** A colony alone, or with a partner. Converts soon go home, so that the genes toward the enemy never stop showing. */
export class Sparring<Kind extends Field = Field> extends LabDish<Kind> {
  /** The first colony's. The partner attacks whenever a bot would, so that it comes over to be felt. */
  stance: Stance = STANCE.hold;

  constructor(open: OpenField<Kind>, setup: DishSetup) {
    super(open, setup, { habitat: { homing: SPARRING_RETURN } });
  }

  protected govern(): void {
    const { census, orders, stance, tick } = this;
    orders[0].stance = stance;
    if (tick % COMMANDER.thinkTicks !== 0) return;
    orders[1].stance = botStance(census.fullnessOf(1), census.fullnessOf(0), orders[1].stance, stance, tick);
  }
}

/** Up to eight species that graze, breed, starve and prey on each other. */
export class Ecosystem<Kind extends Field = Field> extends LabDish<Kind> {
  readonly chart = new PopulationChart(FOOD.species + 1, COLONY_CAPS.chartSamples);

  constructor(open: OpenField<Kind>, setup: DishSetup) {
    super(open, setup, { habitat: { ecology: 1, conversion: ECOLOGY.conversion, frontRadius: 0, springRadius: 0 } });
  }

  protected govern(): void {
    if (this.tick % MATCH.chartEveryTicks === 0) this.chart.add(this.tick, this.census.population);
    const fairShare = this.field.count / this.colonies.length;
    for (let species = 0; species < this.colonies.length; species++) {
      const crowding = (ECOLOGY.crowdHunger * this.census.population[species]) / fairShare;
      this.orders[species].hunger = ECOLOGY.hunger * (1 - ECOLOGY.crowdHunger + crowding * crowding);
    }
  }
}
