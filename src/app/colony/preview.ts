// The dish that runs beside the menus: colonies sparring, or the ecosystem. New DNA acts in it without a restart.
import type { DishSetup } from '../../colony/dish.ts';
import { Ecosystem, Sparring } from '../../colony/lab.ts';
import { type ArenaName, STANCE, type Stance } from '../../data/colony.ts';
import type { Dna } from '../../genome/dna.ts';
import type { Activity } from './dish-stage.ts';
import type { Engine } from './engine.ts';

export interface PreviewPlan {
  readonly ecology: boolean;
  readonly colonies: readonly Dna[];
  readonly organs?: DishSetup['organs'];
  readonly arena: ArenaName;
  readonly count: number;
  readonly stance?: Stance;
}

export class Preview implements Activity {
  readonly isMatch = false;
  private dish: Sparring | Ecosystem | undefined;

  constructor(
    private plan: PreviewPlan,
    private readonly seed: number,
  ) {}

  open({ open, maxParticles }: Engine): Sparring | Ecosystem {
    const { ecology, colonies, organs, arena, count } = this.plan;
    const setup = { colonies, organs, arena, count: Math.min(count, maxParticles), seed: this.seed };
    this.dish = ecology ? new Ecosystem(open, setup) : new Sparring(open, setup);
    return this.dish;
  }

  pace(): number {
    const { dish, plan } = this;
    for (let species = 0; dish && species < plan.colonies.length; species++) {
      if (dish.colonies[species] !== plan.colonies[species]) dish.setDna(species, plan.colonies[species]);
    }
    if (dish instanceof Sparring) dish.stance = plan.stance ?? STANCE.hold;
    return 1;
  }

  /** Takes up a plan that differs only in DNA or stance. Says whether it could. */
  follow(plan: PreviewPlan): boolean {
    const { ecology, arena, count, colonies, organs } = this.plan;
    const sameDish = plan.ecology === ecology && plan.arena === arena && plan.count === count;
    if (!sameDish || plan.colonies.length !== colonies.length || `${plan.organs}` !== `${organs}`) return false;
    this.plan = plan;
    return true;
  }
}
