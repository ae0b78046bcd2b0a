import { type ReactElement, useState } from 'react';
import { apiReply } from '#web/api/client.ts';
import { TextArea } from '#web/ui/field.tsx';
import { ActionDialog } from '../action-dialog.tsx';

interface DeclineDialogProps {
  requestId: string;
  onClose: () => void;
}

export function DeclineDialog({ requestId: id, onClose }: DeclineDialogProps): ReactElement {
  const [response, setResponse] = useState('');
  const [wasTried, setTried] = useState(false);
  const isEmpty = response.trim() === '';

  return (
    <ActionDialog
      title="Decline the Request"
      description="The buyer keeps the scripts, and gets your reason by email."
      confirmLabel="Decline Request"
      check={() => {
        setTried(true);
        return !isEmpty;
      }}
      act={() =>
        apiReply('POST /admin/refund-requests/{id}/decline', { params: { id }, body: { response } })
      }
      onClose={onClose}
    >
      <TextArea
        label="Reason"
        maxLength={2000}
        value={response}
        onChange={({ target }) => setResponse(target.value)}
        error={wasTried && isEmpty ? 'Please tell the buyer why' : undefined}
      />
    </ActionDialog>
  );
}
