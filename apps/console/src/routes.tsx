import { Navigate, type RouteObject } from 'react-router';
import { App } from './app';
import { LoginPage } from './auth/login-page';
import { RegisterPage } from './auth/register-page';
import { SignedOutLayout } from './auth/signed-out-layout';
import { SignedIn } from './session/guards';

export const routes: RouteObject[] = [
  {
    Component: App,
    HydrateFallback: () => null,
    children: [
      {
        Component: SignedOutLayout,
        children: [
          { path: '/app/login', Component: LoginPage },
          { path: '/app/register', Component: RegisterPage },
        ],
      },
      {
        Component: SignedIn,
        children: [
          {
            lazy: { Component: async () => (await import('./shell/shell')).Shell },
            children: [
              {
                path: '/app/storage',
                lazy: { Component: async () => (await import('./pages/storage-page')).StoragePage },
              },
            ],
          },
          { path: '*', element: <Navigate to="/app/storage" replace /> },
        ],
      },
    ],
  },
];
