import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { classNames } from '#web/ui/class-names.ts';
import { Picture } from '#web/ui/picture.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
export const SLIDE_SIZES = '(min-width: 64rem) 800px, calc(100vw - 2rem)';
const SLIDE = { sizes: SLIDE_SIZES, fit: 'contain' } as const;
const ARROW =
  'absolute top-1/2 grid size-9 -translate-y-1/2 place-items-center rounded-full border bg-canvas/90 opacity-0 transition-opacity group-hover:opacity-100 focus-visible:opacity-100 pointer-coarse:hidden noscript:hidden *:size-4';

interface GalleryProps {
  name: string;
  pictures: readonly string[];
}

/** The pictures lie in a snapping strip, so the browser itself does the swiping. */
export function Gallery({ name, pictures }: GalleryProps): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const hydrated = useHydrated();
  const count = pictures.length;

  if (count <= 1) {
    return (
      <Picture src={pictures[0]} alt={name} {...SLIDE} priority className="rounded-xl border" />
    );
  }

  function show(wanted: number): void {
    const index = (wanted + count) % count;
    setCurrent(index);
    strip.current?.scrollTo({ left: index * strip.current.clientWidth });
  }

  function moveByKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    // With Alt, the arrows are the browser's Back and Forward.
    if (!step || event.altKey) return;
    event.preventDefault();
    show(current + step);
  }

  return (
    <section aria-label="Gallery" onKeyDown={moveByKey}>
      <div className="group relative">
        <div
          ref={strip}
          role="group"
          aria-label={`Picture ${current + 1} of ${count}`}
          tabIndex={0}
          onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
            setCurrent(Math.round(scrollLeft / clientWidth))
          }
          className="flex snap-x snap-mandatory [scrollbar-width:none] overflow-x-auto overscroll-x-contain rounded-xl border"
        >
          {pictures.map((picture, index) => (
            <Picture
              key={picture}
              src={picture}
              alt={`${name}, picture ${index + 1}`}
              {...SLIDE}
              priority={index === 0}
              className={classNames(
                'w-full shrink-0 snap-center snap-always',
                // A hidden picture is not fetched, which leaves the connection to the first.
                index > 0 && !hydrated && 'not-noscript:*:hidden',
              )}
            />
          ))}
        </div>
        <button
          type="button"
          aria-label="Previous picture"
          onClick={() => show(current - 1)}
          className={`${ARROW} left-3`}
        >
          <ChevronLeft />
        </button>
        <button
          type="button"
          aria-label="Next picture"
          onClick={() => show(current + 1)}
          className={`${ARROW} right-3`}
        >
          <ChevronRight />
        </button>
      </div>
      <div className="mt-3 grid grid-cols-4 gap-2 sm:grid-cols-6">
        {pictures.map((picture, index) => (
          <button
            key={picture}
            type="button"
            aria-label={`Show picture ${index + 1}`}
            aria-current={index === current || undefined}
            onClick={() => show(index)}
            className="overflow-hidden rounded-lg border-2 opacity-70 transition-opacity hover:opacity-100 aria-[current]:border-link aria-[current]:opacity-100"
          >
            <Picture src={picture} alt="" sizes="(min-width: 40rem) 130px, 22vw" />
          </button>
        ))}
      </div>
    </section>
  );
}
