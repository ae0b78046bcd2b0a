import { ImageOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { classNames } from './class-names.ts';
import { isResizable, pictureSrcSet } from './picture-url.ts';

interface PictureProps {
  src: string | null | undefined;
  alt: string;
  /** How wide the picture is drawn, as in `<img sizes>`. */
  sizes?: string;
  /** For the picture that a page opens on: it is fetched at once, ahead of others. */
  priority?: boolean;
  fit?: 'cover' | 'contain';
  /** Goes on the frame, which is 16:9 unless it is given both a width and a height. */
  className?: string;
}

/** Tries a resized copy, then the original, then shows a placeholder. */
export function Picture(props: PictureProps): ReactElement {
  // A new address gets a fresh set of attempts.
  return <PictureAttempts key={props.src} {...props} />;
}

function PictureAttempts({
  src,
  alt,
  sizes = '400px',
  priority = false,
  fit = 'cover',
  className,
}: PictureProps): ReactElement {
  const [attempt, setAttempt] = useState<'resized' | 'original' | 'placeholder'>(
    isResizable(src) ? 'resized' : 'original',
  );
  const fallBack = (): void => setAttempt(attempt === 'resized' ? 'original' : 'placeholder');

  return (
    <span
      className={classNames('relative block aspect-video overflow-hidden bg-raised', className)}
    >
      {src && attempt !== 'placeholder' ? (
        <img
          key={attempt}
          // An error that came before hydration has no event left to catch.
          ref={(image) => {
            if (image?.complete && image.currentSrc && image.naturalWidth === 0) fallBack();
          }}
          onError={fallBack}
          alt={alt}
          width={1600}
          height={900}
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          decoding={priority ? 'sync' : 'async'}
          draggable={false}
          {...(attempt === 'resized' && { sizes, srcSet: pictureSrcSet(src) })}
          src={src}
          className={classNames(
            'absolute inset-0 size-full',
            fit === 'cover' ? 'object-cover' : 'object-contain',
          )}
        />
      ) : (
        <span
          {...(alt && { role: 'img', 'aria-label': `${alt} (no picture)` })}
          className="absolute inset-0 grid place-items-center text-control"
        >
          <ImageOff className="size-8 max-h-1/2" strokeWidth={1.5} />
        </span>
      )}
    </span>
  );
}
