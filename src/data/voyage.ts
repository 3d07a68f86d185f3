// What lies in the next sea. Each route has one risk and one reward, which last until the next choice.
import type { Condition } from './curses.ts';

export interface Reward extends Condition {
  /** What it gives at once: picks, mutations, and a share of full health. */
  readonly picks?: number;
  readonly mutations?: number;
  readonly heals?: number;
}

const risks = {
  spawning: { name: 'Spawning Grounds', text: '30% more of the swarm comes.', factors: { flow: 1.3 } },
  hunting: { name: 'Hunting Grounds', text: '40% more large enemies come.', factors: { heavies: 1.4 } },
  cold: { name: 'Cold Water', text: 'Enemies have 15% more health.', factors: { toughness: 1.15 } },
  bitter: { name: 'Bitter Water', text: 'You take 20% more damage.', factors: { harm: 1.2 } },
  racing: { name: 'Racing Water', text: 'Hostile shots fly 25% faster.', factors: { shots: 1.25 } },
} as const satisfies Record<string, Condition>;

const rewards = {
  relic: { name: 'Relic', text: 'A mutation, at once.', mutations: 1 },
  wreck: { name: 'Wreck', text: 'Two picks, at once.', picks: 2 },
  feast: { name: 'Feast', text: 'Kills earn 50% more toward gems.', factors: { gems: 1.5 } },
  spring: { name: 'Spring', text: 'Full health now, and healing gives 50% more.', heals: 1, factors: { healing: 1.5 } },
  surge: { name: 'Surge', text: 'Your ultimate recharges twice as fast.', factors: { recharge: 2 } },
} as const satisfies Record<string, Reward>;

export type RiskId = keyof typeof risks;
export type RewardId = keyof typeof rewards;
export const RISKS: Record<RiskId, Condition> = risks;
export const REWARDS: Record<RewardId, Reward> = rewards;
export const RISK_IDS = Object.keys(RISKS) as readonly RiskId[];
export const REWARD_IDS = Object.keys(REWARDS) as readonly RewardId[];
