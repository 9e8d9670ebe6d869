import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pencil, Trash } from 'lucide-react';
import { useState } from 'react';
import { fn } from 'storybook/test';
import { useToast } from '../toasts/use-toast';
import { Button } from './button';
import { Dialog } from './dialog';
import { TextField } from './field';
import { Menu } from './menu';

export default { title: 'Parts/Overlays' } satisfies Meta;

export const FormDialog: StoryObj = {
  render: function Render() {
    const [isOpen, setOpen] = useState(false);
    const close = () => setOpen(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Rename</Button>
        {isOpen && (
          <Dialog
            title="Rename File"
            description="Enter a new name for this file"
            actions={
              <Button type="submit" variant="primary">
                Save
              </Button>
            }
            onSubmit={close}
            onClose={close}
          >
            <TextField label="Name" defaultValue="notes.md" />
          </Dialog>
        )}
      </>
    );
  },
};

export const ActionsMenu: StoryObj = {
  render: () => (
    <Menu
      trigger={<Button>Actions</Button>}
      groups={[
        [{ label: 'Rename', icon: <Pencil />, onSelect: fn() }],
        [{ label: 'Delete', icon: <Trash />, danger: true, onSelect: fn() }],
      ]}
    />
  ),
};

export const Toasts: StoryObj = {
  render: function Render() {
    const toast = useToast();
    return (
      <div style={{ display: 'flex', gap: 8 }}>
        {(['success', 'info', 'warning', 'error', 'loading', 'default'] as const).map((type) => (
          <Button
            key={type}
            onClick={() => toast.show({ type, title: `A toast of the type ${type}` })}
          >
            {type}
          </Button>
        ))}
      </div>
    );
  },
};
