import { type ReactNode, useEffect, useRef } from 'react';
import { Loaded } from '../../shared/display/states.tsx';
import type { PageRegion } from '../api.ts';
import { usePicture } from '../documents/pictures.ts';
import classes from './document.module.css';
import { scrollWithinViewer } from './scroll-within.ts';

const percent = (share: number): string => `${share * 100}%`;

interface PagePictureProps {
  documentId: string;
  page: number;
  zoom: number;
  box?: PageRegion['box'];
}

export function PagePicture({ documentId, page, zoom, box }: PagePictureProps): ReactNode {
  const picture = usePicture(documentId, page);
  const marker = useRef<HTMLDivElement>(null);
  const [left = 0, top = 0, right = 0, bottom = 0] = box ?? [];
  const showMarker = (): void => scrollWithinViewer(marker.current);
  useEffect(showMarker, [left, top, zoom]);

  const outline = {
    left: percent(left),
    top: percent(top),
    right: percent(1 - right),
    bottom: percent(1 - bottom),
  };
  return (
    <div className={classes.viewport} data-viewer tabIndex={0}>
      <Loaded query={picture}>
        {(source) => (
          <div className={classes.sheet} style={{ width: percent(zoom), maxWidth: 900 * zoom }}>
            <img src={source} alt={`Page ${page}`} onLoad={showMarker} />
            {box && (
              <div
                ref={marker}
                role="img"
                aria-label="The selected field"
                className={classes.box}
                style={outline}
              />
            )}
          </div>
        )}
      </Loaded>
    </div>
  );
}
