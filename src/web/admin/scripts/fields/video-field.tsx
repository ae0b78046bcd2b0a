import type { ReactElement } from 'react';
import { parseVideo } from '#domain/catalogue/video.ts';
import { TextField } from '#web/ui/field.tsx';
import type { Field } from '../form/use-script-form.ts';
import { bindText } from './bind.ts';

export function VideoField(field: Field<string>): ReactElement {
  const link = field.value.trim();
  const video = parseVideo(link);

  return (
    <>
      <TextField
        label="Video URL (optional)"
        type="url"
        autoComplete="off"
        hint="A YouTube watch, short or embed URL. Vimeo links are accepted too."
        {...bindText(field)}
      />
      {video ? (
        <iframe
          title={`${video.provider} preview`}
          src={video.embedUrl}
          loading="lazy"
          allowFullScreen
          referrerPolicy="strict-origin-when-cross-origin"
          className="aspect-video w-full max-w-lg rounded-lg border bg-raised"
        />
      ) : (
        <p className="grid h-24 place-items-center rounded-lg bg-raised px-4 text-center text-sm text-muted">
          {link
            ? 'Only YouTube and Vimeo play inside the page. Any other address is saved as given.'
            : 'Enter a video URL to see a preview'}
        </p>
      )}
    </>
  );
}
