import { type KyselyPlugin, OperationNodeTransformer, type ReferenceNode, TableNode } from 'kysely';

class ToStaffView extends OperationNodeTransformer {
  protected override transformTable(node: TableNode): TableNode {
    return node.table.identifier.name === 'documents'
      ? TableNode.createWithSchema('staff', 'documents')
      : node;
  }

  /** `documents.id` suits the table and the view alike. */
  protected override transformReference(node: ReferenceNode): ReferenceNode {
    return node;
  }
}

/**
 * Makes queries of `documents` use the view `staff.documents`. The staff role may not read names in the table,
 * so a query of whole rows would be refused there. In the view those columns are null.
 */
export const STAFF_VIEW: KyselyPlugin = {
  transformQuery: ({ node, queryId }) => new ToStaffView().transformNode(node, queryId),
  transformResult: async ({ result }) => result,
};
