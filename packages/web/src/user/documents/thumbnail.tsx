import {
  IconFileSpreadsheet,
  IconFileText,
  IconMail,
  IconPhoto,
  IconPresentation,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePolicy } from '../api.ts';
import classes from './documents.module.css';
import { hasPictures, usePicture } from './pictures.ts';

const ICONS = [
  { types: /^image\//, TypeIcon: IconPhoto },
  { types: /spreadsheet|excel|csv/, TypeIcon: IconFileSpreadsheet },
  { types: /presentation|powerpoint/, TypeIcon: IconPresentation },
  { types: /^message\/|outlook/, TypeIcon: IconMail },
];

interface ThumbnailProps {
  documentId: string;
  mediaType: string;
  isExtracted: boolean;
  size: 'row' | 'hit' | 'card';
}

export function Thumbnail({ documentId, mediaType, isExtracted, size }: ThumbnailProps): ReactNode {
  // In custody each picture is audited as a viewing, which passing a record in a list is not.
  const isWanted = !usePolicy().auditsViews && isExtracted && hasPictures(mediaType);
  const { data: source } = usePicture(documentId, 'thumbnail', isWanted);
  const { TypeIcon } = ICONS.find(({ types }) => types.test(mediaType)) ?? { TypeIcon: IconFileText };
  return (
    <div className={classes.thumbnail} data-size={size}>
      {source ? (
        <img src={source} alt="" />
      ) : (
        <TypeIcon size={size === 'row' ? 18 : 30} stroke={1.3} aria-hidden />
      )}
    </div>
  );
}
