import type { ReactNode } from 'react';
import { useStartUploads } from './use-start-uploads';

export interface FileIntakeProps {
  folder: string;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

export function FileIntake({ folder, disabled, className, children }: FileIntakeProps) {
  const start = useStartUploads();
  return (
    <div
      className={className}
      style={{ display: 'flex', flexDirection: 'column' }}
      onPaste={({ clipboardData: { files } }) => {
        if (!disabled && files.length) void start([...files].map((file) => ({ file, folder })));
      }}
    >
      {children}
    </div>
  );
}
