import {
  Checkbox,
  MultiSelect,
  NativeSelect,
  NumberInput,
  Select,
  SimpleGrid,
  Stack,
  Switch,
  TagsInput,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/page.tsx';
import { type Schemas, usePolicy, useMe } from '../api.ts';
import { OUTSIDE_ENGINES, useEngineChoices } from '../documents/engines.ts';
import { VISIBILITIES } from '../documents/metadata-form.tsx';
import { useTypeChoices } from '../documents/vocabulary.ts';

export type Settings = Schemas['TenantSettings'] & { name: string };
export type SettingsForm = { form: UseFormReturnType<Settings> };

const MIB = 1024 * 1024;
const PAIRS = { cols: { base: 1, sm: 2 } };
const HINT_BELOW = {
  inputWrapperOrder: ['label', 'input', 'description'] as ('label' | 'input' | 'description')[],
};
const SHARE = { min: 0, max: 1, step: 0.05, required: true, withAsterisk: false, ...HINT_BELOW };
const CHECKBOX = { type: 'checkbox' } as const;

const REVIEW_MODES = [
  { value: 'all', label: 'Every document of these types' },
  { value: 'doubtful', label: 'Only those in doubt or with a warning' },
  { value: 'off', label: 'Nothing' },
];

export function GeneralPanel({ form }: SettingsForm): ReactNode {
  const { slug, policy } = useMe().tenant;
  return (
    <Panel title="Organization" description={`Members sign in to "${slug}". Its policy is ${policy}.`}>
      <SimpleGrid {...PAIRS}>
        <TextInput label="Name" required withAsterisk={false} {...form.getInputProps('name')} />
        <TextInput
          label="Support contact"
          description="An address, a link or a number. Shown beside a failure."
          {...HINT_BELOW}
          value={form.values.supportContact ?? ''}
          onChange={({ target }) => form.setFieldValue('supportContact', target.value || null)}
        />
        <Select
          label="Time zone"
          description={`Reminders follow it. Your browser is in ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`}
          {...HINT_BELOW}
          searchable
          allowDeselect={false}
          data={[...new Set([form.values.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]}
          {...form.getInputProps('timeZone')}
        />
      </SimpleGrid>
    </Panel>
  );
}

export function UploadsPanel({ form }: SettingsForm): ReactNode {
  const { maxUploadBytes, allowedMediaTypes } = form.values;
  return (
    <Panel title="Uploads">
      <SimpleGrid {...PAIRS}>
        <NativeSelect
          label="Visibility of new documents"
          data={VISIBILITIES}
          disabled={!usePolicy().allowsTenantVisibility}
          {...form.getInputProps('defaultVisibility')}
        />
        <NumberInput
          label="Largest file, in MB"
          placeholder="The platform's limit"
          min={1}
          allowDecimal={false}
          value={maxUploadBytes ? Math.ceil(maxUploadBytes / MIB) : ''}
          onChange={(size) => form.setFieldValue('maxUploadBytes', Number(size) * MIB || null)}
        />
      </SimpleGrid>
      <TagsInput
        label="Allowed formats"
        description="Media types such as application/pdf or image/*. With none, every format is allowed."
        {...HINT_BELOW}
        value={allowedMediaTypes ?? []}
        onChange={(types) => form.setFieldValue('allowedMediaTypes', types.length > 0 ? types : null)}
      />
      <Switch
        label="Make each attachment of a mail a document of its own"
        {...form.getInputProps('splitMailAttachments', CHECKBOX)}
      />
      <Switch
        label="Split a scan of several documents without asking, if every cut is sure"
        {...form.getInputProps('splitStacks', CHECKBOX)}
      />
    </Panel>
  );
}

const OCR_ENGINE_CHOICES = [
  { value: 'auto', label: 'Chosen for each page' },
  { value: 'paddle', label: 'PP-OCR' },
  { value: 'tesseract', label: 'Tesseract' },
];

export function ExtractionPanel({ form }: SettingsForm): ReactNode {
  const { engines, tenant } = useMe();
  const offered: string[] = [...engines, ...tenant.settings.consentedEngines];
  const outside = Object.entries(OUTSIDE_ENGINES).filter(([engine]) => offered.includes(engine));
  return (
    <Panel title="Reading">
      <Switch
        label="Read documents as soon as they have passed the scan"
        {...form.getInputProps('autoExtract', CHECKBOX)}
      />
      <SimpleGrid {...PAIRS}>
        <NativeSelect label="Engine" data={useEngineChoices()} {...form.getInputProps('extractionEngine')} />
        <NativeSelect label="OCR engine" data={OCR_ENGINE_CHOICES} {...form.getInputProps('ocrEngine')} />
        <NumberInput
          label="Flag scans below this confidence"
          description="From 0 to 1."
          {...SHARE}
          {...form.getInputProps('ocrConfidenceThreshold')}
        />
      </SimpleGrid>
      <TagsInput
        label="Languages of scans"
        description="Tesseract's codes, such as eng or deu, the most common first."
        {...HINT_BELOW}
        {...form.getInputProps('ocrLanguages')}
      />
      {outside.length > 0 && (
        <Checkbox.Group
          label="Standing consent"
          description="Documents may be sent to these outside services without asking each time."
          {...form.getInputProps('consentedEngines')}
        >
          <Stack gap="xs" mt="xs">
            {outside.map(([engine, label]) => (
              <Checkbox key={engine} value={engine} label={label} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
    </Panel>
  );
}

export function ReviewPanel({ form }: SettingsForm): ReactNode {
  const whole = { min: 1, allowDecimal: false, required: true, withAsterisk: false };
  return (
    <Panel title="Review">
      <SimpleGrid {...PAIRS}>
        <MultiSelect label="Types" data={useTypeChoices()} {...form.getInputProps('reviewTypes')} />
        <NativeSelect label="What is reviewed" data={REVIEW_MODES} {...form.getInputProps('reviewMode')} />
        <NumberInput label="Hours to decide in" {...whole} {...form.getInputProps('reviewSlaHours')} />
        <NumberInput
          label="Minutes that a claim holds"
          {...whole}
          {...form.getInputProps('reviewClaimMinutes')}
        />
        {form.values.reviewMode === 'doubtful' && (
          <NumberInput
            label="Doubtful below this confidence"
            description="From 0 to 1."
            {...SHARE}
            {...form.getInputProps('reviewThreshold')}
          />
        )}
      </SimpleGrid>
    </Panel>
  );
}
