import { Button, type ButtonProps } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { Download } from 'lucide-react';

export function ExportButton(props: Pick<ButtonProps, 'busy' | 'disabled' | 'onClick'>) {
  return (
    <Button className="stw-activity-export" icon={<Download />} {...props}>
      {useActivityWords().messages.activityExport}
    </Button>
  );
}
