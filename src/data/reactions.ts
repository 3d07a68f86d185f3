// What each reaction does, and what the player is told of it. What sets each off is in TRANSITIONS, in states.ts.
import { REACTION_SLOTS, type ReactionId, type StimulusName } from './states.ts';

/** Damage is a share of a grunt's health, as a weapon's potency is. */
export interface Reaction {
  readonly name: string;
  /** How it is made. */
  readonly text: string;
  /** What the Codex says until it has happened. */
  readonly hint: string;
  /** To each enemy that it happens to, and to the neighbours that its blast reaches. */
  readonly blast: number;
  readonly blastStimulus?: StimulusName;
  /** Of the state that it leaves: the damage each second, and the seconds. */
  readonly potency?: number;
  readonly linger?: number;
}

export const REACTIONS: Record<ReactionId, Reaction> = {
  shatter: {
    name: 'Shatter',
    text: 'A heavy blow or a blast breaks ice into shrapnel.',
    hint: 'Ice is brittle.',
    blast: 0.23,
  },
  conduction: {
    name: 'Conduction',
    text: 'Lightning runs through all the ice that it touches.',
    hint: 'Something runs well through ice.',
    blast: 0.27,
    potency: 0.46,
    linger: 0.8,
  },
  refraction: {
    name: 'Ice Lens',
    text: 'Ice scatters a ray or a beam over everything near it.',
    hint: 'Ice is clear, like glass.',
    blast: 0.04,
  },
  steam: {
    name: 'Steam',
    text: 'Fire and ice meet in a scalding cloud.',
    hint: 'Bring two opposites together.',
    blast: 0.19,
  },
  detonation: {
    name: 'Detonation',
    text: 'Fire blows up the blighted, one after another.',
    hint: 'The blighted are swollen with gas.',
    blast: 0.09,
    blastStimulus: 'fire',
    potency: 0.15,
    linger: 1.2,
  },
  firestorm: {
    name: 'Firestorm',
    text: 'A heavy blow or a blast fans a fire and flings it on.',
    hint: 'Fan the flames.',
    blast: 0.02,
    blastStimulus: 'fire',
    potency: 0.07,
    linger: 1,
  },
  ignition: {
    name: 'Ignition',
    text: 'A gravity well packs a crowd until it catches fire.',
    hint: 'A crowd grows hot when it is squeezed.',
    blast: 0.08,
    potency: 0.06,
    linger: 1.5,
  },
  thrall: {
    name: 'Thrall',
    text: 'The blighted, once charmed, fight far harder for you.',
    hint: 'The sick are easily led.',
    blast: 0.04,
    potency: 0.14,
    linger: 4,
  },
};

export const REACTION_IDS = Object.keys(REACTION_SLOTS) as readonly ReactionId[];
