import '@mantine/dropzone/styles.layer.css';
import { Button, Center, Menu, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconCloudUpload, IconFile, IconFolder, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { toastError } from '../../shared/api/use-action.ts';
import { Empty } from '../../shared/display/states.tsx';
import { DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { useFilters } from '../../shared/lists/use-filters.ts';
import { useMe, useMustNameManager } from '../api.ts';
import { MemberSelect } from '../members/member-select.tsx';
import { confirmSharedUpload } from '../sharing/confirm-upload.tsx';
import { folderOf } from './folders.ts';
import { addUploads } from './upload-queue.ts';

type Picker = Partial<Pick<HTMLInputElement, 'multiple' | 'webkitdirectory'>>;

export function pickFiles(picker: Picker, onPicked: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...picker });
  input.addEventListener('change', () => onPicked([...(input.files ?? [])]));
  input.click();
}

function OriginManagerForm({ onChosen }: { onChosen(managerId: string): void }): ReactNode {
  const [managerId, setManagerId] = useState<string | null>(null);
  return (
    <DialogForm label="Upload" disabled={!managerId} submit={() => Promise.resolve(onChosen(managerId!))}>
      <MemberSelect
        label="Manager"
        description="They hold the record and decide who may see it. This cannot be changed later."
        memberRole="manager"
        value={managerId}
        onChange={setManagerId}
      />
    </DialogForm>
  );
}

/** Uploads into the folder that the list shows. */
export function useUpload(): (files: (File & { path?: string })[]) => void {
  const mustNameManager = useMustNameManager();
  const me = useMe();
  const [{ folder: base }] = useFilters('folder');
  return (files) => {
    const folders = files.map((file) => folderOf(file.path ?? file.webkitRelativePath, base));
    const start = (originManagerId?: string): void => {
      const uploads = files.map((file, index) => ({
        file,
        options: { folder: folders[index], originManagerId },
      }));
      addUploads(uploads).catch(toastError);
    };
    if (mustNameManager) openDialog('Who is to hold these records?', <OriginManagerForm onChosen={start} />);
    else confirmSharedUpload(me.id, folders, start).catch(toastError);
  };
}

export function UploadButton(): ReactNode {
  const upload = useUpload();
  return (
    <Menu width={180}>
      <Menu.Target>
        <Button aria-label="Upload" px="sm">
          <IconUpload size={17} />
          <Text span inherit visibleFrom="sm" ml={8}>
            Upload
          </Text>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<IconFile size={16} />} onClick={() => pickFiles({ multiple: true }, upload)}>
          Files
        </Menu.Item>
        <Menu.Item
          leftSection={<IconFolder size={16} />}
          onClick={() => pickFiles({ webkitdirectory: true }, upload)}
        >
          A folder
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

/** Covers the window while files are dragged over it. */
export function UploadDropzone(): ReactNode {
  return (
    <Dropzone.FullScreen onDrop={useUpload()} activateOnKeyboard={false} inputProps={{ 'aria-hidden': true }}>
      <Center h="85dvh">
        <Empty icon={IconCloudUpload} title="Drop to upload" hint="Folders keep their structure." />
      </Center>
    </Dropzone.FullScreen>
  );
}
