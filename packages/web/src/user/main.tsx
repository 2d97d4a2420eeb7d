import { startApp } from '../shared/start-app.tsx';
import { Layout } from './layout.tsx';
import { routes } from './routes.tsx';
import { SharedFilePage } from './sharing/shared-file-page.tsx';

startApp({
  name: 'DPQ',
  hasTenants: true,
  layout: <Layout />,
  home: '/documents',
  routes,
  publicRoutes: [{ path: 'shared/:token', Component: SharedFilePage }],
});
