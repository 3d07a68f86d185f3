// The pick of upgrades that a gem buys.
import type { VNode } from 'preact';
import type { Build } from '../../game/build.ts';
import { describeCard } from '../../game/card-text.ts';
import { type Card, isEvolution } from '../../game/upgrades.ts';
import { ICONS } from '../../render/art/icons.ts';
import { BuildStrip, toneOf, topLevelOf } from '../holdings.tsx';
import { Icon } from '../kit/icon.tsx';
import { Menu } from '../kit/menu.tsx';
import { Pips } from '../kit/readouts.tsx';
import type { ActionHandler, ShellProps } from '../shell.ts';

const CARD_ACTIONS = ['card1', 'card2', 'card3'];

interface CardProps {
  readonly build: Build;
  readonly card: Card;
  readonly digit: number;
  readonly onPick: () => void;
}

function CardFace({ build, card, digit, onPick }: CardProps): VNode {
  const { title, text, lines } = describeCard(build, card);
  const rank = card.level === 1 ? `New ${card.kind}` : `Level ${card.level}`;
  return (
    <button type="button" class={`card ${toneOf(card)}`} onClick={onPick}>
      <kbd>{digit}</kbd>
      <span class="card-art">
        <Icon path={ICONS[card.kind === 'exploit' ? card.kind : card.id]} />
      </span>
      <span class="card-rank caption">{isEvolution(card) ? 'Evolution' : rank}</span>
      <strong>{title}</strong>
      {card.kind !== 'exploit' && <Pips level={card.level} most={topLevelOf(card)} />}
      <span class="card-text">{text}</span>
      <span class="card-lines">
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

export function Cards({ shell }: ShellProps): VNode | null {
  const { app } = shell;
  if (!app.run?.offer) return null;
  const { offer, build, bankedPicks } = app.run;
  const evolving = offer.some(isEvolution);
  const heading = evolving ? 'A weapon can evolve' : 'Choose an upgrade';
  const pickByDigit: ActionHandler = (action) => {
    const index = CARD_ACTIONS.indexOf(action);
    if (offer[index]) app.pick(index);
    return index >= 0;
  };
  return (
    // Keyed, so that each banked pick is dealt and guarded afresh.
    <Menu
      key={offer.map(({ id, level }) => id + level).join()}
      shell={shell}
      label={heading}
      class={evolving ? 'scrim offer evolving' : 'scrim offer'}
      guarded
      onAction={pickByDigit}
      onBack={() => app.pause()}
    >
      <h1>
        {heading} {bankedPicks > 1 && <small>{bankedPicks} picks</small>}
      </h1>
      <div class="cards scroll">
        {offer.map((card, index) => (
          <CardFace key={card.id} build={build} card={card} digit={index + 1} onPick={() => app.pick(index)} />
        ))}
      </div>
      <BuildStrip build={build} />
    </Menu>
  );
}
