import { Avatar, IconButton, UsageMeter, useCdn } from '@stowage/react-core';
import { ArrowLeft, HardDrive, PanelLeft } from 'lucide-react';
import { NavLink } from 'react-router';
import { messages } from '../messages';
import { useSession } from '../session/session';
import { useWorkspace } from '../session/use-workspace';
import { useCollapse } from './use-collapse';

const SECTIONS = [
  {
    title: messages.cdnSection,
    items: [{ to: '/app/storage', label: messages.storage, Icon: HardDrive }],
  },
];

export function Sidebar({ workspaceId }: { workspaceId: string }) {
  const { client } = useCdn();
  const { setWorkspaceId } = useSession();
  const workspace = useWorkspace(workspaceId);
  const { isPinned, isOpen, toggle, hoverProps } = useCollapse();

  async function returnToPicker() {
    await client.workspaces.choose(null);
    setWorkspaceId(null);
  }

  return (
    <aside className="sidebar" data-state={isOpen ? 'expanded' : 'collapsed'} {...hoverProps}>
      <div className="sidebar-workspace">
        <Avatar kind="logos" name={workspace?.name ?? ''} pictureId={workspace?.logo} />
        <h1 className="sidebar-label stw-truncate">{workspace?.name}</h1>
      </div>
      <nav className="sidebar-nav">
        {SECTIONS.map(({ title, items }) => (
          <div key={title}>
            <h2 className="sidebar-section sidebar-label">{title}</h2>
            {items.map(({ to, label, Icon }) => (
              <NavLink key={to} to={to} end className="sidebar-item" aria-label={label}>
                <Icon />
                <span className="sidebar-label">{label}</span>
              </NavLink>
            ))}
          </div>
        ))}
      </nav>
      <div className="sidebar-meter sidebar-label">
        {workspace && (
          <UsageMeter
            label={messages.storageUsed}
            used={workspace.storage}
            total={workspace.maxStorage}
          />
        )}
      </div>
      <div className="sidebar-footer">
        <button
          type="button"
          className="sidebar-item"
          aria-label={messages.returnToWorkspaces}
          onClick={returnToPicker}
        >
          <ArrowLeft />
          {isOpen && messages.returnToWorkspaces}
        </button>
        <IconButton
          label={isPinned ? messages.closeSidebar : messages.toggleSidebar}
          icon={<PanelLeft />}
          onClick={toggle}
        />
      </div>
    </aside>
  );
}
