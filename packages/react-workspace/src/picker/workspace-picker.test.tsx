import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { CdnProvider, WorkspacePicker } from '../index';

const server = inject('server');

function show({ client }, props?) {
  render(
    <CdnProvider client={client}>
      <WorkspacePicker {...props} />
    </CdnProvider>,
  );
  return userEvent.setup();
}

test('refuses a path in use, creates a workspace at another, and hands it over', async () => {
  const owner = await workspaceOwner(server);
  const onSelect = vi.fn();
  const user = show(owner, { onSelect });

  await user.click(await screen.findByRole('button', { name: 'Create New Workspace' }));
  await user.type(await screen.findByLabelText('Name'), `${owner.workspace.path}{Enter}`);
  await screen.findByText('This path already in use');
  await user.type(screen.getByLabelText('Path'), '-2{Enter}');
  await user.click(await screen.findByRole('button', { name: owner.workspace.path }));
  expect(onSelect).toHaveBeenCalledWith(
    expect.objectContaining({ path: `${owner.workspace.path}-2` }),
  );
});

test('offers no more workspaces at the limit', async () => {
  const owner = await workspaceOwner(server);
  for (const n of [2, 3, 4, 5])
    await owner.client.workspaces.create({
      name: `Team ${n}`,
      path: `${owner.workspace.path}-${n}`,
    });
  show(owner);
  await screen.findByRole('button', { name: 'Team 5' });
  expect(screen.getAllByRole('button')).toHaveLength(5);
});
