// The codex: everything that the player has met, and a shadow for whatever they have not.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CodexKey } from '../../app/feats.ts';
import { lockOn, progressSection } from '../../app/progress.ts';
import { BOSSES, type BossId } from '../../data/boss.ts';
import type { FodderName } from '../../data/enemies.ts';
import type { Reward } from '../../data/feats.ts';
import { FUSION_IDS, FUSIONS, FUSIONS_FROM_MINUTE } from '../../data/fusions.ts';
import { GIANT_IDS, GIANTS } from '../../data/giants.ts';
import { PALETTES, TRAIT_LOOKS } from '../../data/looks.ts';
import { MUTATION_IDS, MUTATIONS, type MutationId } from '../../data/mutations.ts';
import { TRAIT_IDS, TRAITS } from '../../data/nemesis.ts';
import { PASSIVE_IDS, PASSIVES, type PassiveId } from '../../data/passives.ts';
import { REACTION_IDS, REACTIONS } from '../../data/reactions.ts';
import { SEA_IDS, SEAS } from '../../data/seas.ts';
import { SYNERGIES } from '../../data/synergies.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId } from '../../data/weapons.ts';
import { passiveBonus } from '../../game/card-text.ts';
import { describeGene, describeTrait, listTraits, strainName } from '../../game/nemesis-text.ts';
import { allStrains, GENE_HEIRS } from '../../genome/strain.ts';
import type { Store } from '../../platform/storage/store.ts';
import { ICONS } from '../../render/art/icons.ts';
import { strainColour } from '../../render/creature-looks.ts';
import { featText } from '../feat-text.ts';
import { percent } from '../format.ts';
import { Art } from '../kit/art.tsx';
import type { Option } from '../kit/controls.tsx';
import { Tabs } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { Page } from '../page.tsx';
import type { ShellProps } from '../shell.ts';
import { FeatList } from './codex-feats.tsx';
import { CREATURE_TEXT, type CreatureName, GIANT_TEXT } from './codex-text.ts';
import { GiantPortrait } from './giant-portrait.tsx';

interface Entry {
  readonly key: CodexKey;
  readonly formerKeys?: readonly string[];
  readonly picture: ComponentChildren;
  readonly name: string;
  readonly text: string;
  /** Shown in place of the text until it has been met. */
  readonly clue: string;
  /** With one, its name and text are never secret. */
  readonly recipe?: string;
  readonly drawback?: string;
  readonly tone?: string;
}

function creatures(): Entry[] {
  return (Object.keys(CREATURE_TEXT) as CreatureName[]).map((id) => ({
    key: `enemy:${id}`,
    picture: <Art sprite={id} tint={PALETTES.usual.fodder[id as FodderName]} />,
    name: id in BOSSES ? BOSSES[id as BossId].name : id[0].toUpperCase() + id.slice(1),
    text: CREATURE_TEXT[id],
    clue: id in BOSSES ? 'A boss, not yet met.' : 'Not yet met.',
  }));
}

function giants(): Entry[] {
  return GIANT_IDS.map((id) => ({
    key: `enemy:${id}`,
    picture: <GiantPortrait id={id} />,
    name: GIANTS[id].name,
    text: GIANT_TEXT[id],
    clue: 'A giant, not yet met.',
  }));
}

function cardClue(store: Store, kind: 'weapon' | 'mutation', id: Reward['id']): string {
  const lock = lockOn(store, kind, id);
  return lock ? `Locked. ${featText(lock)}.` : 'Not yet held.';
}

function weapons(store: Store): Entry[] {
  return WEAPON_IDS.flatMap((id): Entry[] => {
    const { name, text, family, evolution } = WEAPONS[id];
    const picture = <Icon path={ICONS[id]} />;
    const clue = cardClue(store, 'weapon', id);
    return [
      { key: `weapon:${id}`, picture, name, text: `${text} Family: ${family}.`, clue },
      { key: `evolution:${id}`, picture, ...evolution, clue: 'Its evolution, not yet reached.', tone: 'evolved' },
    ];
  });
}

function fusions(store: Store): Entry[] {
  const partName = (id: WeaponId): string => `${WEAPONS[id].name}${lockOn(store, 'weapon', id) ? ' (locked)' : ''}`;
  return FUSION_IDS.map((id) => {
    const { name, text, family, parts } = FUSIONS[id];
    return {
      key: `fusion:${id}`,
      picture: <Icon path={ICONS[id]} />,
      name,
      text: `${text} Family: ${family}.`,
      clue: text,
      recipe: `Evolve ${parts.map(partName).join(' and ')}, and fuse them from ${FUSIONS_FROM_MINUTE}:00`,
      tone: 'fusion',
    };
  });
}

/** Those that have been held come first, and then those whose clue says how to unlock them. */
function mutations(store: Store): Entry[] {
  const { met } = store.read(progressSection);
  const rank = (id: MutationId): number => (met.includes(`mutation:${id}`) ? 0 : lockOn(store, 'mutation', id) ? 1 : 2);
  return [...MUTATION_IDS]
    .sort((a, b) => rank(a) - rank(b))
    .map((id) => {
      const { name, text, drawback } = MUTATIONS[id];
      const clue = cardClue(store, 'mutation', id);
      return {
        key: `mutation:${id}`,
        picture: <Icon path={ICONS[id]} />,
        name,
        text,
        drawback,
        clue,
        tone: 'mutation',
      };
    });
}

function passives(): Entry[] {
  return PASSIVE_IDS.map((id) => ({
    key: `passive:${id}`,
    picture: <Icon path={ICONS[id]} />,
    name: PASSIVES[id].name,
    text: `${PASSIVES[id].text}: ${passiveBonus(id, 1)} a level.`,
    clue: 'Not yet held.',
    tone: 'passive',
  }));
}

function synergies(): Entry[] {
  return SYNERGIES.map(({ name, weapon, partner, text }) => {
    const other = partner in WEAPONS ? WEAPONS[partner as WeaponId] : PASSIVES[partner as PassiveId];
    return {
      key: `synergy:${name}`,
      picture: <Icon path={ICONS[weapon]} />,
      name,
      text: `With ${other.name}, ${WEAPONS[weapon].name} ${text}.`,
      clue: `${WEAPONS[weapon].name}, with something else.`,
    };
  });
}

function traits(): Entry[] {
  return TRAIT_IDS.map((id) => ({
    key: `trait:${id}`,
    // Version 0.1 recorded genes.
    formerKeys: Object.entries(GENE_HEIRS).flatMap(([gene, heir]) => (heir === id ? `gene:${gene}` : [])),
    picture: <Art sprite={id} tint={TRAIT_LOOKS[id].colour} />,
    name: TRAITS[id].name,
    text: `${describeTrait(id)} ${describeGene(id)}`,
    clue: 'Not yet seen in a champion.',
    tone: 'gene',
  }));
}

/** There are too many to show a shadow for each. */
function champions(store: Store): Entry[] {
  const { met } = store.read(progressSection);
  const entries = allStrains().map(
    (strain): Entry => ({
      key: `champion:${strainName(strain)}`,
      picture: <Art sprite={strain[0]} tint={strainColour(strain)} />,
      name: strainName(strain),
      text: `${listTraits(strain)}.`,
      clue: 'The fittest strain comes every two minutes.',
      tone: 'gene',
    }),
  );
  const known = entries.filter(({ key }) => met.includes(key));
  return [...known, ...entries.filter((entry) => !known.includes(entry)).slice(0, 1)];
}

function seas(): Entry[] {
  return SEA_IDS.map((id) => ({
    key: `sea:${id}`,
    picture: <Icon path={ICONS[id]} />,
    ...SEAS[id],
    clue: 'Not yet swum. Choose it on the New run page.',
  }));
}

function reactions(): Entry[] {
  return REACTION_IDS.map((id) => {
    const { name, text, hint, blast, potency, linger } = REACTIONS[id];
    const after = potency ? `, then ${percent(potency)} a second for ${linger} s` : '';
    return {
      key: `reaction:${id}`,
      picture: <Icon path={ICONS[id]} />,
      name,
      text: `${text} It takes ${percent(blast)} of a grunt’s health${after}.`,
      clue: hint,
    };
  });
}

const CHAPTERS: Record<string, (store: Store) => Entry[]> = {
  Enemies: () => [...creatures(), ...giants()],
  Seas: seas,
  Weapons: weapons,
  Fusions: fusions,
  Passives: passives,
  Mutations: mutations,
  Synergies: synergies,
  Reactions: reactions,
  Nemesis: (store) => [...traits(), ...champions(store)],
};
const TABS = [...Object.keys(CHAPTERS), 'Feats'].map((name): Option<string> => [name, name]);

function EntryTile({ entry, known }: { readonly entry: Entry; readonly known: boolean }): VNode {
  return (
    <li class={known ? `tile ${entry.tone ?? ''}` : 'tile locked unmet'}>
      {entry.picture}
      <span>
        <strong>{known || entry.recipe ? entry.name : '???'}</strong>
        {entry.recipe && <small class="recipe">{entry.recipe}</small>}
        <small>{known ? entry.text : entry.clue}</small>
        {known && entry.drawback && <small class="drawback">{entry.drawback}</small>}
      </span>
    </li>
  );
}

function Chapter({ store, name }: { readonly store: Store; readonly name: string }): VNode {
  const { met } = store.read(progressSection);
  const entries = CHAPTERS[name](store);
  const found = entries.map(({ key, formerKeys = [] }) => [key, ...formerKeys].some((one) => met.includes(one)));
  return (
    <>
      <h2 class="caption">
        {name}: {found.filter(Boolean).length} of {found.length}
      </h2>
      <ul class={`tiles ${name.toLowerCase()}`}>
        {entries.map((entry, index) => (
          <EntryTile key={entry.key} entry={entry} known={found[index]} />
        ))}
      </ul>
    </>
  );
}

export function CodexPage({ shell }: ShellProps): VNode {
  const { store } = shell.app;
  const [tab, setTab] = useState(TABS[0][0]);
  const tabs = <Tabs label="Chapters" options={TABS} value={tab} onChange={setTab} />;
  return (
    <Page shell={shell} label="Codex" class="wide tabbed codex" aside={tabs} readOnly>
      {tab in CHAPTERS ? <Chapter key={tab} store={store} name={tab} /> : <FeatList store={store} />}
    </Page>
  );
}
