import { IconButton, useCdn, useServerConfig } from '@stowage/react-core';
import { Avatar, UsageMeter } from '@stowage/react-core/controls';
import { ArrowLeft, PanelLeft } from 'lucide-react';
import { NavLink } from 'react-router';
import { useLeaveGuard } from '../leaving/use-leave-guard';
import { messages } from '../messages';
import type { WorkspaceSummary } from '../session/remembered';
import { useSession } from '../session/session';
import { SECTIONS } from './sections';
import { useCollapse } from './use-collapse';

export function Sidebar({ workspace }: { workspace: WorkspaceSummary | undefined }) {
  const { client } = useCdn();
  const features = useServerConfig().data?.features;
  const { setWorkspaceId } = useSession();
  const { isPinned, isOpen, toggle, hoverProps } = useCollapse();
  const [returnToPicker, question] = useLeaveGuard(async () => {
    await client.workspaces.choose(null);
    setWorkspaceId(null);
  });

  return (
    <>
      <aside
        className="sidebar"
        data-state={isOpen ? 'expanded' : 'collapsed'}
        data-pinned={isPinned}
        {...hoverProps}
      >
        <div className="sidebar-workspace">
          <Avatar kind="logos" name={workspace?.name ?? ''} pictureId={workspace?.logo} />
          <h1 className="sidebar-label stw-truncate">{workspace?.name}</h1>
        </div>
        <nav className="sidebar-nav">
          {SECTIONS.map(({ title, pages }) => (
            <div key={title}>
              <h2 className="sidebar-section sidebar-label">{title}</h2>
              {pages
                .filter(({ feature }) => !feature || features?.includes(feature))
                .map(({ path, label, Icon }) => (
                  <NavLink key={path} to={path} end className="sidebar-item" aria-label={label}>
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
            {isOpen && <span>{messages.returnToWorkspaces}</span>}
          </button>
          <IconButton
            label={isPinned ? messages.closeSidebar : messages.toggleSidebar}
            icon={<PanelLeft />}
            onClick={toggle}
          />
        </div>
      </aside>
      {/* Outside it, since pointer events bubble through a portal and would count as hovering. */}
      {question}
    </>
  );
}
