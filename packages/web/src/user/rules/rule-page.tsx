import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Code, Group, Switch, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Navigate, useParams } from 'react-router';
import { fieldErrorsOf } from '../../shared/display/error-message.ts';
import { InputError } from '../../shared/display/input-error.ts';
import { Failure } from '../../shared/display/states.tsx';
import { LeaveGuard } from '../../shared/forms/leave-guard.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { api, queries, useMe, usePolicy } from '../api.ts';
import { LoadedPage } from '../loaded-page.tsx';
import { MemberName } from '../members/member-name.tsx';
import { ACTIONS } from './actions.tsx';
import { CONDITIONS } from './conditions.tsx';
import { useFieldNames } from './field-values.tsx';
import { type Catalogue, isEmpty, PartsEditor, type Rule, type Values } from './parts.tsx';
import { Preview } from './preview.tsx';
import { aboutRule, RULE_PATH } from './rules-panel.tsx';

type Draft = Pick<Rule, 'name' | 'enabled' | 'when' | 'then'>;

const NEW_RULE: Draft = { name: '', enabled: true, when: { phrases: [] }, then: { folder: '' } };

/** What keeps a rule from being previewed or saved, by the paths that the API would name. */
function gapsOf({ when, then }: Draft): Record<string, string> {
  const gapsIn = (path: string, catalogue: Catalogue, values: Values) =>
    Object.entries(values).flatMap(([name, value]) => {
      const label = catalogue[name]?.label;
      return label && isEmpty(value)
        ? [[`${path}.${name}`, t`Fill in “${label}”, or remove it.`] as const]
        : [];
    });
  const gaps = Object.fromEntries([...gapsIn('when', CONDITIONS, when), ...gapsIn('then', ACTIONS, then)]);
  return Object.keys(then).length === 0 ? { ...gaps, then: t`Add an action.` } : gaps;
}

function Placeholders(): ReactNode {
  const { hasMemory } = usePolicy();
  const fields = [...useFieldNames().keys()].map((key) => `field.${key}`);
  const [year, type] = ['{year}', '{type}'];
  const names = [
    'year',
    'month',
    'day',
    'date',
    'type',
    'fileName',
    ...(hasMemory ? ['correspondent', ...fields] : []),
  ];
  return (
    <details>
      <Text component="summary" size="sm" c="dimmed" style={{ cursor: 'pointer' }}>
        <Trans>Folders, titles, tags and fields can take values from the document, as in Tax/{year}</Trans>
      </Text>
      <Group gap={6} mt="xs">
        {names.map((name) => (
          <Code key={name}>{`{${name}}`}</Code>
        ))}
      </Group>
      <Text size="sm" c="dimmed" mt="xs">
        <Trans>
          For a built-in type, {type} is its English name until an admin renames it, so that everybody files
          in the same folder.
        </Trans>
      </Text>
    </details>
  );
}

function RuleEditor({ rule }: { rule?: Rule | undefined }): ReactNode {
  const me = useMe();
  const [initial] = useState<Draft>(rule ?? NEW_RULE);
  const [draft, setDraft] = useState(initial);
  const [savedId, setSavedId] = useState(rule?.id);
  const [previewed, setPreviewed] = useState<string>();
  const [exit, setExit] = useState<string>();
  const parent =
    me.role === 'admin'
      ? { to: '/classification', label: t`Rules and types` }
      : { to: '/account', label: t`Account` };
  const { name, enabled, when, then } = draft;
  const body = JSON.stringify([when, then]);
  const isBodyChanged = !rule || when !== initial.when || then !== initial.then;

  async function save(): Promise<string> {
    const gaps = { ...(!name.trim() && { name: t`Give the rule a name.` }), ...gapsOf(draft) };
    if (Object.keys(gaps).length > 0) throw new InputError(gaps);
    // Sending what the rule does makes it the user's own, so renaming another's rule must not.
    const { id } = savedId
      ? await ok(
          api.PATCH(RULE_PATH, {
            ...aboutRule(savedId),
            body: { name, enabled, ...(isBodyChanged && { when, then }) },
          }),
        )
      : await ok(api.POST('/api/v1/rules', { body: { name, enabled, when, then } }));
    setSavedId(id);
    return id;
  }
  async function apply(documentIds: string[]): Promise<void> {
    const batch = await ok(
      api.POST(`${RULE_PATH}/runs`, { ...aboutRule(await save()), body: { documentIds } }),
    );
    setExit(`/batches/${batch.id}`);
  }
  const saving = useMutation({ mutationFn: save, onSuccess: () => setExit(parent.to) });

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    if (saving.isError) saving.reset();
  }

  if (exit) return <Navigate to={exit} />;
  const policy = me.tenant.policyRules;
  const [gap] = Object.values(gapsOf(draft));
  const errors = Object.entries(fieldErrorsOf(saving.error));
  const errorAt = (path: string): string | undefined =>
    errors.find(([at]) => `${at}.`.startsWith(`${path}.`))?.[1];
  const description = rule && rule.authorId !== me.id && (
    <>
      <Trans>
        It acts with the rights of <MemberName id={rule.authorId} />. If you change what it does, it acts with
        yours.
      </Trans>
    </>
  );
  return (
    <Page title={rule ? t`Edit the rule` : t`New rule`} description={description} parent={parent} narrow>
      {draft !== initial && <LeaveGuard />}
      <TextInput
        label={t`Name`}
        maxLength={200}
        value={name}
        error={errorAt('name')}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Panel
        title={t`If`}
        description={t`All conditions must hold. Without any, the rule applies to every document that you may edit.`}
      >
        <PartsEditor
          catalogue={CONDITIONS}
          policy={policy}
          values={when}
          errorOf={(part) => errorAt(`when.${part}`)}
          onChange={(next) => change({ when: next })}
          addLabel={t`Add a condition`}
        />
      </Panel>
      <Panel title={t`Then`} description={t`What a person has chosen stays as it is.`}>
        <PartsEditor
          catalogue={ACTIONS}
          policy={policy}
          values={then}
          errorOf={(part) => errorAt(`then.${part}`)}
          onChange={(next) => change({ then: next })}
          addLabel={t`Add an action`}
        />
        <Placeholders />
      </Panel>
      {saving.error && <Failure error={saving.error} />}
      <Group justify="space-between">
        <Switch
          label={t`Run on new documents`}
          checked={enabled}
          onChange={({ target }) => change({ enabled: target.checked })}
        />
        <Button loading={saving.isPending} onClick={() => saving.mutate()}>
          <Trans>Save rule</Trans>
        </Button>
      </Group>
      <Panel
        title={t`Existing documents`}
        description={gap ?? t`They change only if you apply the rule to them.`}
        actions={
          previewed !== body && (
            <Button variant="default" disabled={gap !== undefined} onClick={() => setPreviewed(body)}>
              <Trans>Preview</Trans>
            </Button>
          )
        }
      >
        {previewed === body && (
          <Preview rule={isBodyChanged ? { when, then } : { id: rule.id }} onApply={apply} />
        )}
      </Panel>
    </Page>
  );
}

export const NewRulePage = (): ReactNode => <RuleEditor />;

export function RulePage(): ReactNode {
  const query = queries.useQuery('get', RULE_PATH, aboutRule(useParams().ruleId!), { gcTime: 0 });
  return <LoadedPage query={query}>{(rule) => <RuleEditor key={rule.id} rule={rule} />}</LoadedPage>;
}
