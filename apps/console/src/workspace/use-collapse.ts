import { useRef, useState } from 'react';

/** The pointer is still over the sidebar as it closes, and must not open it again at once. */
const HOVER_IGNORE = 300;

/** The sidebar is open while it is pinned or, when it isn't, while the pointer is over it. */
export function useCollapse() {
  const [isPinned, setPinned] = useState(() => matchMedia('(width >= 640px)').matches);
  const [isHovered, setHovered] = useState(false);
  const toggledAt = useRef(0);

  return {
    isPinned,
    isOpen: isPinned || isHovered,
    toggle() {
      toggledAt.current = Date.now();
      setPinned(!isPinned);
      setHovered(false);
    },
    hoverProps: {
      onPointerEnter: () => setHovered(Date.now() - toggledAt.current > HOVER_IGNORE),
      onPointerLeave: () => setHovered(false),
    },
  };
}
