import {
  IconBell,
  IconBuilding,
  IconCalendarTime,
  IconFiles,
  IconHistory,
  IconServer2,
  IconSettings,
  IconStack2,
  IconUsers,
} from '@tabler/icons-react';
import { type ReactNode } from 'react';
import { type NavSection, Shell } from '../shared/shell/shell.tsx';
import { useMe } from './api.ts';
import { useFiringAlerts, useStats } from './figures.ts';
import { FindById } from './parts/find-by-id.tsx';
import { PROCESSING_PATH } from './paths.ts';

export function Layout(): ReactNode {
  const needingAttention = useStats().data?.failedNeedsAttention;
  const firing = useFiringAlerts().length;
  const navigation: NavSection[] = [
    {
      items: [
        { to: PROCESSING_PATH, label: 'Documents', icon: IconFiles, count: needingAttention },
        { to: '/admin/alerts', label: 'Alerts', icon: IconBell, count: firing },
      ],
    },
    {
      title: 'Queue',
      items: [
        { to: '/admin/jobs', label: 'Jobs', icon: IconStack2 },
        { to: '/admin/workers', label: 'Lanes and workers', icon: IconServer2 },
        { to: '/admin/duties', label: 'Cron tasks', icon: IconCalendarTime },
      ],
    },
    {
      title: 'Platform',
      items: [
        { to: '/admin/tenants', label: 'Tenants', icon: IconBuilding },
        { to: '/admin/staff', label: 'Staff', icon: IconUsers },
        { to: '/admin/audit', label: 'Audit log', icon: IconHistory },
        { to: '/admin/settings', label: 'Settings', icon: IconSettings },
      ],
    },
  ];
  return <Shell name="DPQ Operations" navigation={navigation} account={useMe()} toolbar={<FindById />} />;
}
