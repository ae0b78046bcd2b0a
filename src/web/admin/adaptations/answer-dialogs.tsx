import { FileArchive } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { type AdminAdaptation, MAX_NOTE_LENGTH } from '#domain/adaptations/adaptation.ts';
import { formatMoney, toCents } from '#domain/money/money.ts';
import { apiReply } from '#web/api/client.ts';
import { TextArea } from '#web/ui/field.tsx';
import { ActionDialog } from '../orders/action-dialog.tsx';
import { SingleFileField } from '../uploads/single-file-field.tsx';
import { useUploads } from '../uploads/use-uploads.ts';

interface AnswerProps {
  adaptation: AdminAdaptation;
  onClose: () => void;
}

export function DeliverDialog({ adaptation, onClose }: AnswerProps): ReactElement {
  const { id, name, state } = adaptation;
  const uploads = useUploads();
  const [file, setFile] = useState('');
  const [message, setMessage] = useState('');
  const [problem, setProblem] = useState<string>();

  function check(): boolean {
    const isChosen = file !== '' && uploads.get(file)?.state !== 'failed';
    setProblem(isChosen ? undefined : 'Please upload the adapted script');
    return isChosen;
  }

  async function deliver(): Promise<{ message: string }> {
    const upload = await uploads.arrivalOf(file);
    const call = { params: { id }, body: { upload: upload ?? '', message } };
    return apiReply('POST /admin/adaptations/{id}/deliver', call);
  }

  return (
    <ActionDialog
      title={state === 'delivered' ? 'Deliver a Corrected File' : 'Deliver the Adaptation'}
      description={`${name}. Only this buyer can download it, and their time for a refund starts ${state === 'delivered' ? 'again' : 'now'}.`}
      confirmLabel="Deliver File"
      variant="primary"
      check={check}
      act={deliver}
      onClose={onClose}
    >
      <SingleFileField
        id={useId()}
        label="Adapted script"
        hint="A zip, RAR, Lua or JS file."
        kind="script"
        uploads={uploads}
        figure={<FileArchive className="size-5" />}
        savedValue=""
        value={file}
        error={problem}
        onChange={(next) => {
          setFile(next);
          setProblem(undefined);
        }}
      />
      <TextArea
        label="Message (optional)"
        maxLength={MAX_NOTE_LENGTH}
        value={message}
        onChange={({ target }) => setMessage(target.value)}
      />
    </ActionDialog>
  );
}

export function DeclineDialog({ adaptation, onClose }: AnswerProps): ReactElement {
  const { id, name, total, currency } = adaptation;
  const [reason, setReason] = useState('');
  const [wasTried, setTried] = useState(false);
  const isEmpty = reason.trim() === '';
  const refund = total > 0 ? `, and a refund of ${formatMoney(toCents(total), currency)}` : '';

  return (
    <ActionDialog
      title="Decline the Adaptation"
      description={`${name}. The buyer gets your reason by email${refund}.`}
      confirmLabel={total > 0 ? 'Decline and Refund' : 'Decline Request'}
      check={() => {
        setTried(true);
        return !isEmpty;
      }}
      act={() =>
        apiReply('POST /admin/adaptations/{id}/decline', { params: { id }, body: { reason } })
      }
      onClose={onClose}
    >
      <TextArea
        label="Reason"
        maxLength={MAX_NOTE_LENGTH}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        error={wasTried && isEmpty ? 'Please tell the buyer why' : undefined}
      />
    </ActionDialog>
  );
}
