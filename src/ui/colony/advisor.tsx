// The settings of the language model that may advise the Gauntlet's rival.
import type { VNode } from 'preact';
import type { Advice } from '../../platform/advisor/advisor.ts';
import { PROVIDERS, type Provider } from '../../platform/advisor/dialects.ts';
import { mixedContentWarning } from '../../platform/advisor/failures.ts';
import { Choice, type Option } from '../kit/controls.tsx';
import { ActionField, Switch } from '../kit/fields.tsx';
import { type GameProps, Outcome, type Remark, TextField } from './parts.tsx';

const SERVICES: readonly Option<Provider>[] = [
  ['gemini', PROVIDERS.gemini.label],
  ['openai', PROVIDERS.openai.label],
  ['compatible', 'Compatible'],
];

function remarkOn(outcome: Advice | 'asking' | undefined): Remark | undefined {
  if (outcome === 'asking') return { text: 'Asking… A model that thinks first may take minutes.' };
  if (outcome?.notice) return { text: outcome.notice, failed: true };
  return outcome && { text: `It works. Genomes proposed: ${outcome.proposals.length}.` };
}

function Connection({ game }: GameProps): VNode {
  const { advisor } = game.campaign;
  const { provider, baseUrl, model } = advisor.choices;
  const { needsKey, label } = PROVIDERS[provider];
  const warning = mixedContentWarning(baseUrl);
  return (
    <>
      <Choice
        {...{ label: 'Service', options: SERVICES, value: provider }}
        note={needsKey ? undefined : `${label}. It must allow the origin ${location.origin}.`}
        onChange={(chosen) => advisor.choose({ provider: chosen, baseUrl: PROVIDERS[chosen].baseUrl })}
      />
      <TextField label="Address" value={baseUrl} onInput={(text) => advisor.choose({ baseUrl: text })} />
      {warning && <p class="page-note">{warning}</p>}
      <TextField
        {...{ label: 'Model', value: model, placeholder: 'As the service names it' }}
        onInput={(text) => advisor.choose({ model: text })}
      />
      <TextField
        secret
        label="Key"
        placeholder={needsKey ? 'Required' : 'Optional'}
        value={advisor.key}
        onInput={(key) => advisor.setKey(key)}
      />
      <p class="page-note">The key is never saved, and is sent only to the address for which it was typed.</p>
      <ActionField
        label="Test the connection"
        note={`Calls since the page opened: ${advisor.calls.value}`}
        onPress={() => advisor.test()}
      >
        Test
      </ActionField>
      <Outcome remark={remarkOn(advisor.testOutcome)} />
    </>
  );
}

export function AdvisorSettings({ game }: GameProps): VNode {
  const { advisor } = game.campaign;
  const { enabled } = advisor.choices;
  return (
    <>
      <Switch
        label="Let a language model advise the rival"
        note="Optional: the rival evolves on this device either way. A model’s ideas enter the same trials."
        value={enabled}
        onChange={(on) => advisor.choose({ enabled: on })}
      />
      {enabled && <Connection game={game} />}
      <p class="page-note">
        Your provider’s terms, age limits and charges apply. It is sent the rules, both sides’ genes and the results,
        about once a round, and nothing else.
      </p>
    </>
  );
}
