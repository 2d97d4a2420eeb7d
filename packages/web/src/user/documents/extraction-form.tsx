import { Checkbox, NativeSelect, PasswordInput, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { plural } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { about, api, type Document, queries, useMe } from '../api.ts';
import { useEngineChoices, formatCost } from './engines.ts';

/** Triggers, retries or repeats the extraction, with its cost and, if the file leaves the system, consent. */
export function ExtractionForm({ document, label }: { document: Document; label: string }): ReactNode {
  const { extractionEngine } = useMe().tenant.settings;
  const engines = useEngineChoices();
  const form = useForm({ initialValues: { engine: extractionEngine, consent: false, password: '' } });
  const { engine, consent, password } = form.values;
  form.watch('engine', () => form.setFieldValue('consent', false));

  const params = { path: { documentId: document.id }, query: { engine } };
  const estimate = queries.useQuery('get', '/api/v1/documents/{documentId}/extractions/estimate', { params });
  const isLocked = document.error?.code === 'PASSWORD_PROTECTED' && document.mediaType === 'application/pdf';
  const body = { engine, consent, password: password || undefined };
  return (
    <DialogForm
      label={label}
      disabled={!estimate.data || (estimate.data.consentRequired && !consent)}
      submit={() => api.POST('/api/v1/documents/{documentId}/extractions', { ...about(document.id), body })}
    >
      {isLocked && (
        <PasswordInput
          label="Password of the PDF"
          description="It is erased once the file has been opened."
          autoComplete="off"
          required
          data-autofocus
          {...form.getInputProps('password')}
        />
      )}
      {engines.length > 1 && <NativeSelect label="Engine" data={engines} {...form.getInputProps('engine')} />}
      <Loaded query={estimate}>
        {({ pages, pagesCounted, costCents, leavesSystem, consentRequired }) => (
          <>
            <Text>
              {leavesSystem
                ? 'The file is sent to an outside service.'
                : 'The file does not leave this system.'}{' '}
              Estimated cost: <b>{formatCost(costCents)}</b> for {!pagesCounted && 'about '}
              {plural(pages, 'page')}.
            </Text>
            {consentRequired && (
              <Checkbox
                label="I agree that this document is sent out for this run"
                {...form.getInputProps('consent', { type: 'checkbox' })}
              />
            )}
          </>
        )}
      </Loaded>
    </DialogForm>
  );
}
