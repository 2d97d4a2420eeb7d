import { Button, Text } from '@mantine/core';
import { IconCategory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { plural } from '../../shared/display/format.ts';
import { Empty, Loaded } from '../../shared/display/states.tsx';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import { api, queries, usePolicy } from '../api.ts';
import { TypeName } from '../documents/vocabulary.ts';
import { LearnedFilingPanel } from '../rules/learning-panel.tsx';
import { FilingRulesPanel } from '../rules/rules-panel.tsx';
import { Examples } from './examples.tsx';
import { type Rule, RuleForm } from './forms.tsx';
import { confirmFilling, DeleteTypeForm, type DocumentType, TypeForm } from './type-form.tsx';

const quoted = (phrases: string[], joint: string): string =>
  phrases.map((phrase) => `“${phrase}”`).join(joint);

function conditionOf({ searchIn, match, phrases, excludedPhrases }: Rule): string {
  const wanted = quoted(phrases, match === 'all' ? ' and ' : ' or ');
  const unwanted = excludedPhrases.length > 0 ? `, but not ${quoted(excludedPhrases, ' or ')}` : '';
  return `The ${searchIn === 'text' ? 'text' : 'file name'} has ${wanted}${unwanted}`;
}

function RuleMenu({ rule }: { rule: Rule }): ReactNode {
  const remove = (): void =>
    confirmAction({
      title: 'Delete this rule?',
      text: 'Documents keep the type that it gave them.',
      label: 'Delete',
      danger: true,
      submit: () =>
        api.DELETE('/api/v1/classification-rules/{ruleId}', { params: { path: { ruleId: rule.id } } }),
    });
  const edit = (): void => openDialog('Edit the rule', <RuleForm rule={rule} />);
  return (
    <ActionMenu
      name={conditionOf(rule)}
      actions={[
        { label: 'Edit', run: edit },
        { label: 'Delete', danger: true, run: remove },
      ]}
    />
  );
}

const hasAnyFields = ({ hasFields, fields }: DocumentType): boolean => hasFields || fields.length > 0;

function TypeMenu({ type }: { type: DocumentType }): ReactNode {
  const edit = (): void => openDialog(`Edit ${type.name}`, <TypeForm type={type} />, 'xl');
  const { hasMemory } = usePolicy();
  const showExamples = (): void => openDialog(`Learned for ${type.name}`, <Examples type={type} />, 'lg');
  const remove = (): void => openDialog(`Delete ${type.name}?`, <DeleteTypeForm type={type} />);
  return (
    <ActionMenu
      name={type.name}
      actions={[
        { label: 'Edit', run: edit },
        hasAnyFields(type) && { label: 'Fill existing documents', run: () => confirmFilling(type) },
        hasMemory && type.fields.length > 0 && { label: 'What was learned', run: showExamples },
        !type.builtIn && { label: 'Delete', danger: true, run: remove },
      ]}
    />
  );
}

function fieldsOf({ hasFields, fields }: DocumentType): string {
  return [hasFields && 'Invoice fields', fields.length > 0 && plural(fields.length, 'own field')]
    .filter(Boolean)
    .join(', ');
}

const RULES: Column<Rule>[] = [
  { title: 'If', cell: conditionOf },
  { title: 'Type', cell: ({ docType }) => <TypeName docType={docType} /> },
  { title: 'Suggested folder', from: 'sm', cell: ({ folder }) => folder },
  { title: 'Position', from: 'sm', align: 'right', cell: ({ position }) => position },
  { title: 'Actions', untitled: true, width: 52, cell: (rule) => <RuleMenu rule={rule} /> },
];

const TYPES: Column<DocumentType>[] = [
  { title: 'Name', cell: ({ name }) => <Text fw={550}>{name}</Text> },
  { title: 'Suggested folder', from: 'sm', cell: ({ folder }) => folder },
  { title: 'Fields', cell: fieldsOf },
  { title: 'Reviewed', from: 'sm', cell: (type) => hasAnyFields(type) && (type.review ? 'Yes' : 'No') },
  { title: 'Origin', from: 'sm', cell: ({ builtIn }) => (builtIn ? 'Built in' : 'Your own') },
  { title: 'Actions', untitled: true, width: 52, cell: (type) => <TypeMenu type={type} /> },
];

function adder(label: string, form: ReactNode, size?: 'xl'): ReactNode {
  return (
    <Button variant="default" onClick={() => openDialog(label, form, size)}>
      {label}
    </Button>
  );
}

export function ClassificationPage(): ReactNode {
  const rules = queries.useQuery('get', '/api/v1/classification-rules');
  const types = queries.useQuery('get', '/api/v1/document-types');
  return (
    <Page
      title="Rules and types"
      description="Where a new document goes, how it gets its type, and which fields a type has."
      narrow
    >
      <FilingRulesPanel />
      <LearnedFilingPanel />
      <Panel
        title="Classification rules"
        description="They come before the filing rules. The first that fits sets the type, and its folder is only a suggestion."
        actions={adder('New classification rule', <RuleForm />)}
      >
        <Loaded query={rules}>
          {({ items }) =>
            items.length > 0 ? (
              <DataTable label="Classification rules" rows={items} columns={RULES} />
            ) : (
              <Empty icon={IconCategory} title="No rules yet" />
            )
          }
        </Loaded>
      </Panel>
      <Panel title="Types" actions={adder('New type', <TypeForm />, 'xl')}>
        <Loaded query={types}>
          {({ items }) => <DataTable label="Types" rows={items} rowKey={({ key }) => key} columns={TYPES} />}
        </Loaded>
      </Panel>
    </Page>
  );
}
