import { Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { api } from '../api.ts';
import { CorrespondentSelect } from '../documents/correspondent-inputs.tsx';
import {
  aboutCorrespondent,
  type Correspondent,
  CORRESPONDENT_PATH,
} from '../documents/correspondent-link.tsx';

/** Adds a correspondent, or renames one. */
export function NameForm({ correspondent }: { correspondent?: Correspondent }): ReactNode {
  const [name, setName] = useInputState(correspondent?.name ?? '');
  const body = { name };
  const save = (): Promise<unknown> =>
    correspondent
      ? api.PATCH(CORRESPONDENT_PATH, { ...aboutCorrespondent(correspondent.id), body })
      : api.POST('/api/v1/correspondents', { body });
  return (
    <DialogForm label="Save" submit={save}>
      <TextInput label="Name" required maxLength={200} data-autofocus value={name} onChange={setName} />
    </DialogForm>
  );
}

export function MergeForm({ into }: { into: Correspondent }): ReactNode {
  const [otherId, setOtherId] = useState<string | null>(null);
  const merge = (): Promise<unknown> =>
    api.POST(`${CORRESPONDENT_PATH}/merge`, {
      ...aboutCorrespondent(into.id),
      body: { correspondentIds: [otherId!] },
    });
  return (
    <DialogForm label="Merge" done="They are merged." disabled={!otherId} submit={merge}>
      <CorrespondentSelect
        label="The same as"
        data-autofocus
        except={into.id}
        value={otherId}
        onChange={setOtherId}
      />
      <Text>Its documents, and what was learned from them, go to {into.name}. This cannot be undone.</Text>
    </DialogForm>
  );
}
