import * as ContextMenu from '@radix-ui/react-context-menu';
import * as DropdownMenu from '@radix-ui/react-dropdown-menu';
import { focusedElement, Themed, useDirection, usePortalContainer } from '@stowage/react-core';
import { cva } from 'class-variance-authority';
import { Check } from 'lucide-react';
import {
  type FocusEvent,
  Fragment,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { keepEscape } from './keep-escape';

/** A menu's usual width, with its margins. */
const MENU_ROOM = 216;

const item = cva('stw-menu-item', { variants: { danger: { true: 'stw-menu-item-danger' } } });

export interface MenuAction {
  label: string;
  icon?: ReactNode;
  /** Draws it in red: for what destroys something. */
  danger?: boolean;
  /** Shows it, but keeps it from being chosen. */
  disabled?: boolean;
  /** Makes it one of a group of choices, and says whether it is the present one. */
  checked?: boolean;
  onSelect(): void;
}

/** Actions in groups, with a line between one group and the next. Empty groups are left out. */
export type MenuGroups = readonly (readonly MenuAction[])[];

interface MenuProps {
  /** The button that opens it. */
  trigger: ReactElement;
  /** Its items. */
  groups: MenuGroups;
}

/** A menu that opens from a button. */
export function Menu({ trigger, groups }: MenuProps) {
  const choice = useDeferredAction();
  return (
    <DropdownMenu.Root modal={false} dir={useDirection()}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={usePortalContainer()}>
        <Themed>
          <DropdownMenu.Content
            className="stw-menu"
            align="end"
            sideOffset={4}
            collisionPadding={8}
            onEscapeKeyDown={keepEscape}
            onFocusCapture={useFirstFocus()}
            onCloseAutoFocus={() => queueMicrotask(choice.run)}
          >
            <Items
              parts={{ Item: DropdownMenu.Item, Separator: DropdownMenu.Separator }}
              groups={groups}
              onChoose={choice.set}
            />
          </DropdownMenu.Content>
        </Themed>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export interface PointMenuProps {
  /** Its accessible name. */
  label: string;
  /** Pixels from the viewport's left. */
  x: number;
  /** Pixels from the viewport's top. */
  y: number;
  /** Its items. */
  groups: MenuGroups;
  /** Called once it has closed, with or without a choice. */
  onClose(): void;
}

/**
 * A context menu that opens at a point when it mounts. Since it wraps nothing, it can be loaded
 * after the right-click that asks for it, and one serves any number of rows.
 */
export function PointMenu({ label, x, y, groups, onClose }: PointMenuProps) {
  const trigger = useRef<HTMLSpanElement>(null);
  const [opener] = useState(focusedElement);
  const choice = useDeferredAction();

  useEffect(() => {
    // Radix opens a menu to one side of the point, and on a phone neither may have room.
    const clientX = x < MENU_ROOM ? Math.min(x, window.innerWidth - MENU_ROOM) : x;
    // It takes its position from a contextmenu event on its trigger, and from nothing else.
    trigger.current?.dispatchEvent(
      new MouseEvent('contextmenu', { bubbles: true, clientX, clientY: y }),
    );
  }, [x, y]);

  function finish(event: Event) {
    event.preventDefault();
    opener?.focus({ preventScroll: true });
    onClose();
    choice.run();
  }

  return (
    <ContextMenu.Root dir={useDirection()}>
      <ContextMenu.Trigger
        ref={trigger}
        hidden
        onContextMenu={(event) => event.stopPropagation()}
      />
      <ContextMenu.Portal container={usePortalContainer()}>
        <Themed>
          <ContextMenu.Content
            className="stw-menu"
            aria-label={label}
            collisionPadding={8}
            onEscapeKeyDown={keepEscape}
            onFocusCapture={useFirstFocus()}
            onCloseAutoFocus={finish}
          >
            <Items
              parts={{ Item: ContextMenu.Item, Separator: ContextMenu.Separator }}
              groups={groups}
              onChoose={choice.set}
            />
          </ContextMenu.Content>
        </Themed>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

/** Holds the chosen action until the menu has given the focus back, so that a dialog can take it. */
function useDeferredAction() {
  const chosen = useRef<MenuAction | undefined>(undefined);
  return {
    set(action: MenuAction) {
      chosen.current = action;
    },
    run() {
      chosen.current?.onSelect();
      chosen.current = undefined;
    },
  };
}

/**
 * Radix offers the focus to one item after another until `document.activeElement` changes. In a shadow
 * root it never does, so every arrow would end on the last item. This goes back to the first it tried.
 */
function useFirstFocus() {
  const first = useRef<HTMLElement | undefined>(undefined);
  const isItem = (element?: Element) => element?.matches('.stw-menu-item');
  return ({ target }: FocusEvent<HTMLElement>) => {
    if (first.current || !isItem(target)) return;
    first.current = target;
    queueMicrotask(() => {
      if (isItem(focusedElement())) target.focus();
      first.current = undefined;
    });
  };
}

interface ItemsProps {
  parts: Pick<typeof ContextMenu | typeof DropdownMenu, 'Item' | 'Separator'>;
  groups: MenuGroups;
  onChoose(action: MenuAction): void;
}

function Items({ parts: { Item, Separator }, groups, onChoose }: ItemsProps) {
  return groups
    .filter((group) => group.length > 0)
    .map((group, index) => (
      <Fragment key={group[0]?.label}>
        {index > 0 && <Separator className="stw-menu-separator" />}
        {group.map((action) => (
          <Item
            key={action.label}
            className={item({ danger: action.danger })}
            disabled={action.disabled}
            {...(action.checked !== undefined && {
              role: 'menuitemradio',
              'aria-checked': action.checked,
            })}
            onSelect={() => onChoose(action)}
          >
            {action.icon}
            {action.label}
            {action.checked && <Check className="stw-menu-check" />}
          </Item>
        ))}
      </Fragment>
    ));
}
