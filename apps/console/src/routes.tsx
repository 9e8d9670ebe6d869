import { lazyPart } from '@stowage/react-core';
import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router';
import { App } from './app';
import { LoginPage } from './auth/login-page';
import { RegisterPage } from './auth/register-page';
import { SignedIn, SignedOut } from './session/guards';
import { ErrorScreen } from './shell/error-screen';

const signedOutRoutes: RouteObject[] = [
  { path: '/app/login', Component: LoginPage },
  { path: '/app/register', Component: RegisterPage },
];

/** A page whose code can't be fetched fails beside the sidebar, and can be tried again. */
function lazyPage(load: () => Promise<ComponentType>) {
  const retrying = lazyPart(async () => ({ default: await load() }));
  return async () => ({ Component: await load().catch(() => retrying) });
}

const workspaceRoutes: RouteObject[] = [
  {
    path: '/app/storage',
    lazy: lazyPage(async () => (await import('./pages/storage-page')).StoragePage),
  },
  {
    path: '/app/shares',
    lazy: lazyPage(async () => (await import('./pages/shares-page')).SharesPage),
  },
  {
    path: '/app/analytics',
    lazy: lazyPage(async () => (await import('./pages/analytics-page')).AnalyticsPage),
  },
  {
    path: '/app/activity',
    lazy: lazyPage(async () => (await import('./pages/activity-page')).ActivityPage),
  },
  {
    path: '/app/members',
    lazy: lazyPage(async () => (await import('./pages/members-page')).MembersPage),
  },
  {
    path: '/app/settings',
    lazy: lazyPage(async () => (await import('./pages/settings-page')).SettingsPage),
  },
];

const signedInRoutes: RouteObject[] = [
  {
    lazy: async () => ({
      Component: (await import('./workspace/workspace-layout')).WorkspaceLayout,
    }),
    children: workspaceRoutes,
  },
  { path: '*', element: <Navigate to="/app/storage" replace /> },
];

export const routes: RouteObject[] = [
  {
    Component: App,
    HydrateFallback: () => null,
    children: [
      {
        // Below App, so that the screen has the theme and uploads carry on behind it.
        ErrorBoundary: ErrorScreen,
        children: [
          { Component: SignedOut, children: signedOutRoutes },
          { Component: SignedIn, children: signedInRoutes },
          {
            path: '/app/invitation/:token',
            lazy: async () => ({
              Component: (await import('./invitation/invitation-page')).InvitationPage,
            }),
          },
        ],
      },
    ],
  },
];
