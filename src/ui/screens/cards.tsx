// The cards on offer: upgrades for a gem, mutations, or the routes to the next sea.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { passivesHeld } from '../../app/feats.ts';
import { SLOTS } from '../../data/passives.ts';
import type { Build } from '../../game/build.ts';
import { describeCard, weaponName } from '../../game/card-text.ts';
import { type Card, isEvolution } from '../../game/deck.ts';
import type { Run } from '../../game/run.ts';
import { canBanish, canReroll, picksOwed } from '../../game/upgrades.ts';
import { controlLabel } from '../control-labels.ts';
import { BuildStrip, iconOf, toneOf, topLevelOf } from '../holdings.tsx';
import { Button } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';
import { Menu } from '../kit/menu.tsx';
import { Pips } from '../kit/readouts.tsx';
import type { ActionHandler, ShellProps } from '../shell.ts';

const CARD_ACTIONS = ['card1', 'card2', 'card3'];

interface CardProps {
  readonly build: Build;
  readonly card: Card;
  readonly digit: number;
  /** It cannot be banished. */
  readonly barred: boolean;
  readonly onPick: () => void;
}

/** Nothing else in a run says which family a weapon is of, so a card that favours one names those carried. */
function favouredBy(card: Card, { arsenal }: Build): string {
  return arsenal
    .filter(({ family, level }) => level > 0 && card.kind === 'exploit' && family === card.id)
    .map(({ id, level }) => weaponName(id, level))
    .join(', ');
}

const RANKS: Partial<Record<Card['kind'], string>> = { fusion: 'Fusion', mutation: 'Mutation', route: 'Route' };

function rankOf(card: Card): string {
  if (isEvolution(card)) return 'Evolution';
  return RANKS[card.kind] ?? (card.level === 1 ? `New ${card.kind}` : `Level ${card.level}`);
}

/** The heading, and the class that lights the screen. */
function occasionOf(offer: readonly Card[]): readonly [heading: string, mood: string] {
  if (offer[0].kind === 'route') return ['Choose the next sea', 'voyaging'];
  if (offer.some(({ kind }) => kind === 'fusion')) return ['Two weapons can fuse', 'evolving'];
  if (offer.some(isEvolution)) return ['A weapon can evolve', 'evolving'];
  const mutates = offer.every(({ kind }) => kind === 'mutation' || kind === 'gene');
  return mutates ? ['Choose a mutation', 'mutating'] : ['Choose an upgrade', ''];
}

function CardFace({ build, card, digit, barred, onPick }: CardProps): VNode {
  const { title, text, lines, synergies, drawback, reward } = describeCard(build, card);
  const favoured = favouredBy(card, build);
  const topLevel = topLevelOf(card);
  return (
    <button type="button" class={`card ${toneOf(card)}`} data-card={card.id} aria-disabled={barred} onClick={onPick}>
      <kbd>{digit}</kbd>
      <span class="card-art">
        <Icon path={iconOf(card)} />
      </span>
      <span class="card-rank caption">{rankOf(card)}</span>
      <strong>{title}</strong>
      {topLevel && <Pips level={card.level} most={topLevel} />}
      <span class="card-text">
        {text}
        {favoured && <small class="synergy">Helps your {favoured}</small>}
        {synergies.map(({ name, text, completes }) => (
          <small key={name} class={completes ? 'synergy complete' : 'synergy'}>
            <b>{completes ? `★ ${name}` : name}</b> · {text}
          </small>
        ))}
      </span>
      <span class="card-lines">
        {reward && <em class="reward">▲ {reward}</em>}
        {drawback && <em class="drawback">▼ {drawback}</em>}
        {lines.map(({ label, from, to }) => (
          <span key={label}>
            <span>{label}</span> {from && `${from} → `}
            <b>{to}</b>
          </span>
        ))}
      </span>
    </button>
  );
}

function Offer({ shell, run, offer }: ShellProps & { readonly run: Run; readonly offer: readonly Card[] }): VNode {
  const { app } = shell;
  const [ship] = run.ships;
  const { build, rerolls, banishes } = ship;
  const isRoute = offer[0].kind === 'route';
  const [banishing, setBanishing] = useState(false);
  const [heading, mood] = banishing ? ['Banish a card', 'banishing'] : occasionOf(offer);
  const barred = (card: Card): boolean => banishing && !canBanish(ship, card);
  const pick = (index: number): void => {
    if (offer[index] && !barred(offer[index])) app.answer({ pick: index, banish: banishing });
  };
  const reroll = (): void => {
    if (canReroll(ship)) app.answer({ reroll: true });
  };
  const toggleBanishing = (): void => setBanishing(!banishing && banishes > 0 && !isRoute);
  const act: ActionHandler = (action) => {
    if (action === 'reroll') reroll();
    else if (action === 'banish') toggleBanishing();
    else if (CARD_ACTIONS.includes(action)) pick(CARD_ACTIONS.indexOf(action));
    else return false;
    return true;
  };
  return (
    <Menu
      shell={shell}
      label={heading}
      class={`scrim offer ${mood}`}
      guarded
      onAction={act}
      onBack={banishing ? toggleBanishing : () => app.pause()}
    >
      <h1>
        {heading} {!isRoute && picksOwed(ship) > 1 && <small>{picksOwed(ship) - 1} more after this</small>}
      </h1>
      <div class="cards scroll">
        {offer.map((card, index) => (
          <CardFace
            key={card.kind + card.id}
            build={build}
            card={card}
            digit={index + 1}
            barred={barred(card)}
            onPick={() => pick(index)}
          />
        ))}
      </div>
      <footer>
        <Button disabled={!canReroll(ship)} shortcut={controlLabel(app, 'reroll')} onPress={reroll}>
          Reroll · {rerolls}
        </Button>
        <Button disabled={banishes === 0 || isRoute} shortcut={controlLabel(app, 'banish')} onPress={toggleBanishing}>
          {banishing ? 'Cancel' : `Banish · ${banishes}`}
        </Button>
        <p class="caption">
          <span>
            Weapons {build.weaponsHeld.length}/{build.weaponSlots}
          </span>{' '}
          <span>
            Passives {passivesHeld(build).length}/{SLOTS.passives}
          </span>
        </p>
        <BuildStrip build={build} />
      </footer>
    </Menu>
  );
}

export function Cards({ shell }: ShellProps): VNode | null {
  const { run, session } = shell.app;
  const ship = run?.ships[0];
  const offer = session?.offer;
  if (!run || !ship || !offer) return null;
  // Keyed, so that each hand is dealt and guarded afresh.
  return (
    <Offer
      key={[run.stats.picks.length, offer[0].kind, ship.rerolls, ship.banishes].join()}
      shell={shell}
      run={run}
      offer={offer}
    />
  );
}
