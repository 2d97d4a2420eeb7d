import { Alert, Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMe } from '../api.ts';

/** A phone's header has no room for it. There the notice on the account page is the mark. */
export function ManagedBadge(): ReactNode {
  if (!useMe().tenant.managed) return null;
  return (
    <Badge
      component={Link}
      to="/account"
      variant="light"
      visibleFrom="xs"
      style={{ cursor: 'pointer', flexShrink: 0 }}
    >
      Managed
    </Badge>
  );
}

export function ManagedNotice(): ReactNode {
  if (!useMe().tenant.managed) return null;
  return (
    <Alert title="This organisation is managed" role="note">
      Whoever set it up was given the key of its admin “Service account”, which can read and change every
      document. An admin can disable that account under Members.
    </Alert>
  );
}
