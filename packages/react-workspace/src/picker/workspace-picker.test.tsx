import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { WorkspacePicker } from '../index';
import { dialog, intercepted, show } from '../testing/show';

const server = inject('server');

test('refuses a path in use, creates a private workspace at another, and hands it over', async () => {
  const owner = await workspaceOwner(server);
  const onSelect = vi.fn();
  const user = show(owner, <WorkspacePicker onSelect={onSelect} />);

  await user.click(await screen.findByRole('button', { name: 'Create New Workspace' }));
  await user.type(await screen.findByLabelText('Name'), `${owner.workspace.path}{Enter}`);
  await screen.findByText('This path already in use');
  await user.click(screen.getByLabelText('Private'));
  await user.type(screen.getByLabelText('Path'), '-2{Enter}');
  await user.click(await screen.findByRole('button', { name: owner.workspace.path }));
  expect(onSelect).toHaveBeenCalledWith(
    expect.objectContaining({ path: `${owner.workspace.path}-2`, access: 'private' }),
  );
});

test('offers no more workspaces at the limit, and says why', async () => {
  const owner = await workspaceOwner(server);
  for (const n of [2, 3, 4, 5])
    await owner.client.workspaces.create({
      name: `Team ${n}`,
      path: `${owner.workspace.path}-${n}`,
    });
  show(owner, <WorkspacePicker />);
  await screen.findByRole('button', { name: 'Team 5' });
  expect(screen.getAllByRole('button')).toHaveLength(5);
  await screen.findByText('You have reached your limit of workspaces (5).');
});

test('leaves an empty name for the server to refuse', async () => {
  const user = show(await workspaceOwner(server), <WorkspacePicker />);
  await user.press('Create New Workspace');
  await user.press('Create', await dialog());
  expect(await screen.findByText('Something went wrong')).toBeVisible();
  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription('Must not be empty');
});

test('a failed refresh keeps the cards, and what is being typed', async () => {
  let isFailing = false;
  const failing = intercepted(await workspaceOwner(server), (url, init, send) =>
    isFailing && url.endsWith('/myworkspaces')
      ? new Response(null, { status: 429 })
      : send(url, init),
  );
  const onError = vi.fn();
  const user = show(failing, <WorkspacePicker />, { onError });
  await user.press('Create New Workspace');
  await user.type(await screen.findByLabelText('Name'), 'Half');

  isFailing = true;
  fireEvent(window, new Event('visibilitychange'));
  await waitFor(() => expect(onError).toHaveBeenCalled());
  await user.keyboard(' a name');
  expect(screen.getByLabelText('Name')).toHaveValue('Half a name');
  expect(screen.getByText('Test Workspace')).toBeVisible();
});
