import { ok } from '@dpq/client';
import { Button, Code, Group, Switch, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Navigate, useParams } from 'react-router';
import { Failure } from '../../shared/display/states.tsx';
import { LeaveGuard } from '../../shared/forms/leave-guard.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { api, queries, useMe, usePolicy } from '../api.ts';
import { LoadedPage } from '../loaded-page.tsx';
import { MemberName } from '../members/member-name.tsx';
import { ACTIONS, useFieldNames } from './actions.tsx';
import { CONDITIONS } from './conditions.tsx';
import { isEmpty, PartsEditor, type Rule } from './parts.tsx';
import { Preview } from './preview.tsx';
import { aboutRule, RULE_PATH } from './rules-panel.tsx';

type Draft = Pick<Rule, 'name' | 'enabled' | 'when' | 'then'>;

const NEW_RULE: Draft = { name: '', enabled: true, when: { phrases: [] }, then: { folder: '' } };

/** What keeps a rule from being previewed or saved. */
function gapOf({ when, then }: Draft): string | undefined {
  const [name] = Object.entries(when).find(([, value]) => isEmpty(value)) ?? [];
  const [action] = Object.entries(then).find(([, value]) => isEmpty(value)) ?? [];
  const part = (name && CONDITIONS[name]) || (action && ACTIONS[action]);
  if (part) return `Fill in “${part.label}”, or remove it.`;
  return Object.keys(then).length === 0 ? 'Add an action.' : undefined;
}

function Placeholders(): ReactNode {
  const { hasMemory } = usePolicy();
  const fields = [...useFieldNames().keys()].map((key) => `field.${key}`);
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
        Folders, titles, tags and fields can take values from the document, as in Tax/{'{year}'}
      </Text>
      <Group gap={6} mt="xs">
        {names.map((name) => (
          <Code key={name}>{`{${name}}`}</Code>
        ))}
      </Group>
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
      ? { to: '/classification', label: 'Rules and types' }
      : { to: '/account', label: 'Account' };
  const { name, enabled, when, then } = draft;
  const body = JSON.stringify([when, then]);
  const isBodyChanged = !rule || when !== initial.when || then !== initial.then;
  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });

  async function save(): Promise<string> {
    const gap = name.trim() ? gapOf(draft) : 'Give the rule a name.';
    if (gap) throw new Error(gap);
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

  if (exit) return <Navigate to={exit} />;
  const policy = me.tenant.policyRules;
  const gap = gapOf(draft);
  const description = rule && rule.authorId !== me.id && (
    <>
      It acts with the rights of <MemberName id={rule.authorId} />. If you change what it does, it acts with
      yours.
    </>
  );
  return (
    <Page title={rule ? 'Edit the rule' : 'New rule'} description={description} parent={parent} narrow>
      {draft !== initial && <LeaveGuard />}
      <TextInput
        label="Name"
        maxLength={200}
        value={name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Panel
        title="If"
        description="All conditions must hold. Without any, the rule applies to every document that you may edit."
      >
        <PartsEditor
          catalogue={CONDITIONS}
          policy={policy}
          values={when}
          onChange={(next) => change({ when: next })}
          addLabel="Add a condition"
        />
      </Panel>
      <Panel title="Then" description="What a person has chosen stays as it is.">
        <PartsEditor
          catalogue={ACTIONS}
          policy={policy}
          values={then}
          onChange={(next) => change({ then: next })}
          addLabel="Add an action"
        />
        <Placeholders />
      </Panel>
      {saving.error && <Failure error={saving.error} />}
      <Group justify="space-between">
        <Switch
          label="Run on new documents"
          checked={enabled}
          onChange={({ target }) => change({ enabled: target.checked })}
        />
        <Button loading={saving.isPending} onClick={() => saving.mutate()}>
          Save rule
        </Button>
      </Group>
      <Panel
        title="Existing documents"
        description={gap ?? 'They change only if you apply the rule to them.'}
        actions={
          previewed !== body && (
            <Button variant="default" disabled={gap !== undefined} onClick={() => setPreviewed(body)}>
              Preview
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
