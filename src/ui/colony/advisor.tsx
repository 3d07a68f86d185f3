// The settings of the language model that may advise the Gauntlet's rival.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PROVIDERS, type Provider } from '../../platform/advisor/dialects.ts';
import { Choice, type Option } from '../kit/controls.tsx';
import { ActionField, Switch } from '../kit/fields.tsx';
import { type GameProps, Outcome, type Remark, TextField } from './parts.tsx';

const SERVICES: readonly Option<Provider>[] = [
  ['gemini', PROVIDERS.gemini.label],
  ['openai', PROVIDERS.openai.label],
  ['compatible', 'Compatible'],
];

function Connection({ game }: GameProps): VNode {
  const { advisor } = game.campaign;
  const { provider, baseUrl, model } = advisor.choices;
  const { needsKey, label } = PROVIDERS[provider];
  const [remark, setRemark] = useState<Remark>();
  const [testing, setTesting] = useState(false);
  const test = async (): Promise<void> => {
    if (testing) return;
    setTesting(true);
    setRemark({ text: 'Asking…' });
    const { proposals, notice } = await advisor.testConnection();
    setRemark({ text: notice ?? `It works. Genomes proposed: ${proposals.length}.`, failed: notice !== undefined });
    setTesting(false);
  };
  const setKey = (key: string): void => {
    advisor.setKey(key);
    game.app.changed();
  };
  return (
    <>
      <Choice
        {...{ label: 'Service', options: SERVICES, value: provider }}
        note={needsKey ? undefined : `${label}. It must allow the origin ${location.origin}.`}
        onChange={(chosen) => advisor.choose({ provider: chosen, baseUrl: PROVIDERS[chosen].baseUrl })}
      />
      <TextField label="Address" value={baseUrl} onInput={(text) => advisor.choose({ baseUrl: text })} />
      <TextField
        {...{ label: 'Model', value: model, placeholder: 'As the service names it' }}
        onInput={(text) => advisor.choose({ model: text })}
      />
      <TextField
        secret
        label="Key"
        placeholder={needsKey ? 'Required' : 'Optional'}
        value={advisor.key}
        onInput={setKey}
      />
      <p class="page-note">The key is never saved, and is sent only to the address for which it was typed.</p>
      <ActionField label="Test the connection" note={`Calls since the page opened: ${advisor.calls}`} onPress={test}>
        Test
      </ActionField>
      <Outcome remark={remark} />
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
