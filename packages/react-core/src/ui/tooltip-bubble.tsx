import * as Radix from '@radix-ui/react-tooltip';
import { usePortalContainer } from '../theme/theme-context';
import { Themed } from '../theme/themed';

export default function TooltipBubble({
  onClose,
  children,
}: {
  onClose(): void;
  children: string;
}) {
  return (
    <Radix.Provider disableHoverableContent>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Trigger asChild>
          <span className="stw-tooltip-anchor" />
        </Radix.Trigger>
        <Radix.Portal container={usePortalContainer()}>
          <Themed>
            <Radix.Content className="stw-tooltip" sideOffset={6} collisionPadding={8}>
              {children}
            </Radix.Content>
          </Themed>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
