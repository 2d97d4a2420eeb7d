import { Anchor, Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Panel } from '../../shared/layout/page.tsx';

export function WatchedFolderPanel(): ReactNode {
  return (
    <Panel title="A scanner's folder" description="Files that appear in a watched folder become documents.">
      <Text>
        Run this on a computer that can reach the folder, with an API key from{' '}
        <Anchor component={Link} to="/account" underline="always">
          your account
        </Anchor>
        .
      </Text>
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        DPQ_URL={location.origin} DPQ_API_KEY=… dpq watch /path/to/scans
      </Code>
    </Panel>
  );
}
