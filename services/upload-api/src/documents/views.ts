import {
  createView,
  deleteView,
  listViews,
  MAX_VIEWS_PER_MEMBER,
  mayChangeView,
  type SavedView,
  savedViewSchema,
  updateView,
  type Viewer,
} from '@dpq/documents';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const viewSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    filter: z.record(z.string(), z.unknown()).describe('The filters of `GET /documents`.'),
    sort: z.string().nullable(),
    columns: z.array(z.string()).nullable(),
    shared: z.boolean(),
    ownerId: z.uuid(),
    mayChange: z.boolean(),
  })
  .meta({ id: 'View' });

const common = { tag: 'Views', permission: 'reader' } as const;
const viewId = z.uuid();

const shownTo = (viewer: Viewer, view: SavedView): z.input<typeof viewSchema> => ({
  ...view,
  mayChange: mayChangeView(viewer, view),
});

export const viewOperations: Operation[] = [
  defineOperation({
    ...common,
    id: 'listViews',
    method: 'GET',
    path: '/views',
    summary: 'List your saved views and the shared ones, by name',
    output: z.object({ items: z.array(viewSchema) }),
    handler: ({ caller, transaction }) =>
      transaction(async (tx) => ({
        items: (await listViews(tx, caller)).map((view) => shownTo(caller, view)),
      })),
  }),
  defineOperation({
    ...common,
    id: 'createView',
    method: 'POST',
    path: '/views',
    summary: 'Save a filter, a sort and columns under a name',
    description: `A member can have ${MAX_VIEWS_PER_MEMBER}. Only managers and admins share one.`,
    status: 201,
    errors: ['CONFLICT'],
    input: savedViewSchema,
    output: viewSchema,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => shownTo(caller, await createView(tx, caller, input))),
  }),
  defineOperation({
    ...common,
    id: 'updateView',
    method: 'PATCH',
    path: '/views/:viewId',
    summary: 'Change a saved view',
    input: savedViewSchema.partial().extend({ viewId }),
    output: viewSchema,
    handler: ({ caller, input: { viewId: id, ...changes }, commit }) =>
      commit(async (tx) => shownTo(caller, await updateView(tx, caller, id, changes))),
  }),
  defineOperation({
    ...common,
    id: 'deleteView',
    method: 'DELETE',
    path: '/views/:viewId',
    summary: 'Delete a saved view',
    status: 204,
    input: z.object({ viewId }),
    handler: ({ caller, input, commit }) => commit((tx) => deleteView(tx, caller, input.viewId)),
  }),
];
