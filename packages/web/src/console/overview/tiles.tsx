import type { ReactNode } from 'react';
import { formatDuration, formatNumber, NOTHING } from '../../shared/display/format.ts';
import { Tile } from '../../shared/display/tile.tsx';
import type { Schemas } from '../api.ts';
import { tabPath } from '../paths.ts';
import { useLanes } from '../figures.ts';
import classes from './tiles.module.css';
import { tileColors } from './warnings.ts';

export interface OverviewProps {
  stats: Schemas['QueueStats'];
  settings: Schemas['Settings'];
}

export function Tiles({ stats, settings }: OverviewProps): ReactNode {
  const lanes = useLanes().data?.items;
  const total = (figure: 'dead' | 'running'): string =>
    lanes ? formatNumber(lanes.reduce((sum, lane) => sum + lane[figure], 0)) : NOTHING;
  const colors = tileColors(stats, settings);
  return (
    <section aria-label="Figures" className={classes.tiles}>
      <Tile
        label="Processing"
        value={formatNumber(stats.processing)}
        hint={`Jobs running: ${total('running')}`}
        to={tabPath('processing')}
      />
      <Tile
        label="Awaiting retry"
        value={formatNumber(stats.failedAwaitingRetry)}
        hint={settings.autoRetryEnabled ? `Up to ${settings.maxRetryAttempts} attempts` : 'Retries are off'}
        color={colors.retry}
        to={tabPath('retry')}
      />
      <Tile
        label="Needing attention"
        value={formatNumber(stats.failedNeedsAttention)}
        hint="No retry is planned"
        color={colors.attention}
        to={tabPath('attention')}
      />
      <Tile
        label="Quarantined"
        value={formatNumber(stats.infected)}
        hint={`Kept ${settings.infectedRetentionDays} days`}
        color={colors.quarantine}
        to={tabPath('quarantine')}
      />
      <Tile
        label="Processed today"
        value={formatNumber(stats.processedToday)}
        hint="Since 00:00 UTC"
        to={tabPath('history')}
      />
      <Tile
        label="Success, 24 h"
        value={`${formatNumber(stats.successRate24h)}%`}
        hint={`${formatNumber(stats.slaCompliance24h)}% within ${formatDuration(settings.slaTargetSeconds)}`}
        color={colors.success}
      />
      <Tile label="Dead jobs" value={total('dead')} hint="In all lanes" to="/admin/jobs?status=dead" />
    </section>
  );
}
