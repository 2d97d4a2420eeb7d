import type { ReactNode } from 'react';
import { Navigate, Outlet, type RouteObject } from 'react-router';
import { NotFoundPage } from '../shared/layout/dead-ends.tsx';
import { AccountPage } from './account/account-page.tsx';
import { useHasDocuments, useMayWrite, useMe } from './api.ts';
import { BatchPage } from './batches/batch-page.tsx';
import { BatchesPage } from './batches/batches-page.tsx';
import { ClassificationPage } from './classification/classification-page.tsx';
import { CorrespondentPage } from './correspondents/correspondent-page.tsx';
import { CorrespondentsPage } from './correspondents/correspondents-page.tsx';
import { RecordPage } from './custody/record-page.tsx';
import { RecordsPage } from './custody/records-page.tsx';
import { RequestsPage } from './custody/requests-page.tsx';
import { DocumentPage } from './document/document-page.tsx';
import { BinPage } from './documents/bin-page.tsx';
import { DocumentsPage } from './list/documents-page.tsx';
import { CallbackPage } from './drives/connect.tsx';
import { ExportsPage } from './exports/exports-page.tsx';
import { MailboxCallbackPage } from './mailboxes/sign-in.tsx';
import { NotificationsPage } from './notifications/notifications-page.tsx';
import { MembersPage } from './people/members-page.tsx';
import { RemindersPage } from './reminders/reminders-page.tsx';
import { TotalsPage } from './reports/totals-page.tsx';
import { QueuePage } from './review/queue-page.tsx';
import { ReviewPage } from './review/review-page.tsx';
import { NewRulePage, RulePage } from './rules/rule-page.tsx';
import { SearchPage } from './search/search-page.tsx';
import { SourcesPage } from './sources/sources-page.tsx';
import { SplitPage } from './stacks/split-page.tsx';
import { AuditPage } from './tenant/audit-page.tsx';
import { OverviewPage } from './tenant/overview-page.tsx';
import { SettingsPage } from './tenant/settings-page.tsx';
import { WebhookPage } from './webhooks/webhook-page.tsx';
import { WebhooksPage } from './webhooks/webhooks-page.tsx';

function AdminsOnly(): ReactNode {
  return useMe().role === 'admin' ? <Outlet /> : <NotFoundPage />;
}

function WritersOnly(): ReactNode {
  return useMayWrite() ? <Outlet /> : <NotFoundPage />;
}

function Documents(): ReactNode {
  return useHasDocuments() ? <DocumentsPage /> : <Navigate to="/overview" replace />;
}

export const routes: RouteObject[] = [
  { path: 'documents', Component: Documents },
  { path: 'documents/:documentId', Component: DocumentPage },
  { path: 'correspondents', Component: CorrespondentsPage },
  { path: 'correspondents/:correspondentId', Component: CorrespondentPage },
  { path: 'reminders', Component: RemindersPage },
  { path: 'totals', Component: TotalsPage },
  { path: 'search', Component: SearchPage },
  { path: 'records', Component: RecordsPage },
  { path: 'records/:documentId', Component: RecordPage },
  { path: 'exports', Component: ExportsPage },
  { path: 'notifications', Component: NotificationsPage },
  { path: 'account', Component: AccountPage },
  {
    Component: WritersOnly,
    children: [
      { path: 'documents/:documentId/split', Component: SplitPage },
      { path: 'bin', Component: BinPage },
      { path: 'reviews', Component: QueuePage },
      { path: 'reviews/:reviewId', Component: ReviewPage },
      { path: 'batches', Component: BatchesPage },
      { path: 'batches/:batchId', Component: BatchPage },
      { path: 'drives', Component: SourcesPage },
      { path: 'mailboxes/callback', Component: MailboxCallbackPage },
      { path: 'connectors/callback', Component: CallbackPage },
      { path: 'requests', Component: RequestsPage },
      { path: 'rules/new', Component: NewRulePage },
      { path: 'rules/:ruleId', Component: RulePage },
    ],
  },
  {
    Component: AdminsOnly,
    children: [
      { path: 'overview', Component: OverviewPage },
      { path: 'audit', Component: AuditPage },
      { path: 'members', Component: MembersPage },
      { path: 'settings', Component: SettingsPage },
      { path: 'classification', Component: ClassificationPage },
      { path: 'webhooks', Component: WebhooksPage },
      { path: 'webhooks/:webhookId', Component: WebhookPage },
    ],
  },
];
