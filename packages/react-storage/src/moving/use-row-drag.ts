import type { DragEvent, HTMLAttributes } from 'react';
import { useRef } from 'react';
import type { Target } from '../actions/target';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import { canMoveTo } from './destinations';
import { useMove } from './use-move';

/** Starts a drag of some rows, with a label that says what is dragged. */
export function useDragStart(): (event: DragEvent, target: Target) => void {
  const messages = useStorageMessages();
  const { drag } = useBrowser();

  return ({ dataTransfer, currentTarget }, target) => {
    // A drag's data can't be read before the drop, so its type is what tells it from any other.
    drag.current = { target, type: `application/x-stowage-${Math.random()}` };
    dataTransfer.setData(drag.current.type, 'rows');
    dataTransfer.effectAllowed = 'move';

    const label = Object.assign(document.createElement('span'), {
      className: 'stw-drag-label stw-truncate',
      textContent: target.entry?.name ?? messages.items(target.count),
    });
    currentTarget.closest('.stw-root')?.append(label);
    dataTransfer.setDragImage(label, 0, 0);
    setTimeout(() => label.remove());
  };
}

/** Handlers that let any `data-drop-folder` element below them take dragged rows. */
export function useRowDrop(): HTMLAttributes<HTMLElement> {
  const { drag, scope } = useBrowser();
  const move = useMove();
  const lit = useRef<HTMLElement | undefined>(undefined);

  function light(element?: HTMLElement) {
    lit.current?.removeAttribute('data-receiving');
    element?.setAttribute('data-receiving', '');
    lit.current = element;
  }

  function dropOf(event: DragEvent) {
    if (!drag.current || !event.dataTransfer.types.includes(drag.current.type)) return;
    const { target } = drag.current;
    const element = (event.target as Element).closest<HTMLElement>('[data-drop-folder]');
    const folder = element?.dataset.dropFolder;
    const isDragged = target.count > 1 && element?.getAttribute('aria-selected') === 'true';
    if (folder && !isDragged && canMoveTo(folder, target, scope))
      return { element, folder, target };
  }

  function onDragOver(event: DragEvent) {
    const drop = dropOf(event);
    light(drop?.element);
    if (drop) event.preventDefault();
  }

  return {
    onDragEnter: onDragOver,
    onDragOver,
    onDragLeave: () => light(),
    onDrop(event) {
      const drop = dropOf(event);
      light();
      if (!drop) return;
      event.preventDefault();
      void move(drop.target, { path: drop.folder, uuid: drop.element?.dataset.dropUuid });
    },
  };
}
