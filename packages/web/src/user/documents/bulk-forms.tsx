import { MultiSelect, Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import type { Document } from '../api.ts';
import { editDocument } from './calls.ts';
import { correspondentChange, CorrespondentNameInput } from './correspondent-inputs.tsx';
import { forAll } from './for-all.ts';
import { FolderInput, TagsField } from './metadata-form.tsx';
import { useTypeChoices } from './vocabulary.ts';

export interface Bulk {
  documents: Document[];
  onDone(): void;
}

export function MoveForm({ documents, onDone }: Bulk): ReactNode {
  const [folder, setFolder] = useState('');
  const move = (document: Document): Promise<unknown> => editDocument(document, { folder: folder || null });
  return (
    <DialogForm label="Move" submit={() => forAll(documents, 'moved', move)} onDone={onDone}>
      <FolderInput description="Leave it empty for no folder." value={folder} onChange={setFolder} />
    </DialogForm>
  );
}

export function TagForm({ documents, onDone }: Bulk): ReactNode {
  const [added, setAdded] = useState<string[]>([]);
  const [removed, setRemoved] = useState<string[]>([]);
  const present = [...new Set(documents.flatMap(({ tags }) => tags))].sort();
  const tag = (document: Document): Promise<unknown> =>
    editDocument(document, { addTags: added, removeTags: removed });
  return (
    <DialogForm label="Save tags" submit={() => forAll(documents, 'tagged', tag)} onDone={onDone}>
      <TagsField label="Add" value={added} onChange={setAdded} />
      {present.length > 0 && (
        <MultiSelect label="Remove" searchable data={present} value={removed} onChange={setRemoved} />
      )}
    </DialogForm>
  );
}

export function TypeForm({ documents, onDone }: Bulk): ReactNode {
  const [docType, setDocType] = useState<string | null>(null);
  const classify = (document: Document): Promise<unknown> => editDocument(document, { docType });
  return (
    <DialogForm label="Set type" submit={() => forAll(documents, 'classified', classify)} onDone={onDone}>
      <Select
        label="Type"
        description="Leave it empty to let the classifier decide again."
        clearable
        data={useTypeChoices()}
        value={docType}
        onChange={setDocType}
      />
    </DialogForm>
  );
}

export function CorrespondentForm({ documents, onDone }: Bulk): ReactNode {
  const [name, setName] = useState('');
  const assign = (document: Document): Promise<unknown> => editDocument(document, correspondentChange(name));
  return (
    <DialogForm
      label={name.trim() ? 'Assign' : 'Assign to nobody'}
      submit={() => forAll(documents, 'assigned', assign)}
      onDone={onDone}
    >
      <CorrespondentNameInput value={name} onChange={setName} />
    </DialogForm>
  );
}
