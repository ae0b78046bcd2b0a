import { Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Video } from '#domain/catalogue/video.ts';

/** The button that had the keyboard's focus is gone, so the player takes it. */
function takeFocus(player: HTMLIFrameElement | null): void {
  player?.focus();
}

/** Nothing is fetched from the video's host until the shopper asks for it. */
export function VideoPreview({ name, video }: { name: string; video: Video }): ReactElement {
  const [isLoaded, setIsLoaded] = useState(false);

  if (isLoaded) {
    const player = new URL(video.embedUrl);
    player.searchParams.set('autoplay', '1');
    return (
      <iframe
        ref={takeFocus}
        title={`Video preview of ${name}`}
        src={player.href}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        className="aspect-video w-full rounded-xl border bg-surface"
      />
    );
  }

  return (
    <button
      type="button"
      onClick={() => setIsLoaded(true)}
      className="flex w-full items-center gap-4 rounded-xl border bg-surface p-3 text-left text-sm transition-colors hover:border-control/60 noscript:hidden"
    >
      <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-primary/20 text-link">
        <Play className="size-4 fill-current" />
      </span>
      <span>
        <span className="block font-medium">Play video preview</span>
        <span className="text-muted">Loads the player from {video.provider}</span>
      </span>
    </button>
  );
}
