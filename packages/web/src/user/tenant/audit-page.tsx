import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { AuditExport, AuditLog } from '../../shared/audit/audit-log.tsx';
import { FACT_NAMES } from '../../shared/audit/fact-names.ts';
import { Page } from '../../shared/layout/page.tsx';
import { useTypeChoices } from '../documents/vocabulary.ts';
import { useDefinitions } from '../fields/use-definitions.ts';
import { ActorName } from '../members/member-name.tsx';

export function AuditPage(): ReactNode {
  const typeNames = Object.fromEntries(useTypeChoices().map(({ value, label }) => [value, label]));
  // An own field with a key such as `reason` must not rename that fact in every event.
  const ownFields = useDefinitions().filter(({ key }) => !Object.hasOwn(FACT_NAMES, key));
  return (
    <Page title={t`Audit log`} actions={<AuditExport />}>
      <AuditLog
        Actor={ActorName}
        documentPath={(id) => `/records/${id}`}
        keyNames={Object.fromEntries(ownFields.map(({ key, name }) => [key, name]))}
        typeNames={typeNames}
      />
    </Page>
  );
}
