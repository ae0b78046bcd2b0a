import type { ReactElement } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { parseVideo } from '#domain/catalogue/video.ts';
import { coverOf } from '../catalogue.ts';
import { ScriptGrid } from '../script-grid.tsx';
import type { LiveCatalogue } from '../use-live-catalogue.ts';
import { BuyPanel } from './buy-panel.tsx';
import { Gallery } from './gallery.tsx';
import { relatedScripts } from './related.ts';
import { ScriptHeading } from './script-heading.tsx';
import { ScriptTabs } from './script-tabs.tsx';
import { VideoPreview } from './video-preview.tsx';

const RELATED_SHOWN = 3;

export const COLUMNS =
  'mt-6 grid grid-cols-1 gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_22.5rem] lg:grid-rows-[auto_1fr]';

interface ScriptViewProps {
  script: Script;
  catalogue: LiveCatalogue;
}

export function ScriptView({ script, catalogue }: ScriptViewProps): ReactElement {
  const pictures = new Set([coverOf(script) ?? [], script.additional_images].flat());
  const video = parseVideo(script.video_url ?? '');
  const related = relatedScripts(script, catalogue.scripts).slice(0, RELATED_SHOWN);

  return (
    <>
      <ScriptHeading script={script} />
      <div className={COLUMNS}>
        <div className="space-y-3">
          <Gallery name={script.name} pictures={[...pictures]} />
          {video && <VideoPreview name={script.name} video={video} />}
          {!video && script.video_url && (
            <a href={script.video_url} rel="noreferrer" className="inline-link">
              Watch video
            </a>
          )}
        </div>
        <div className="self-start lg:sticky lg:top-22 lg:row-span-2">
          <BuyPanel script={script} store={catalogue.store} now={catalogue.now} />
        </div>
        <ScriptTabs script={script} />
      </div>
      {related.length > 0 && (
        <section aria-labelledby="related" className="mt-12 border-t pt-10">
          <h2 id="related" className="mb-6 text-xl font-semibold tracking-tight">
            Related Scripts
          </h2>
          <ScriptGrid scripts={related} catalogue={catalogue} />
        </section>
      )}
    </>
  );
}
