import type { ReactElement } from 'react';
import { parseVideo } from '#domain/catalogue/video.ts';
import { bundlesWith } from '../../bundles/bundles-with.ts';
import { ScriptBundles } from '../../bundles/script-bundles.tsx';
import { FitButton, FitVerdict } from '../../fit/fit-check.tsx';
import { coverOf } from '../catalogue.ts';
import { ScriptGrid } from '../script-grid.tsx';
import type { LiveCatalogue } from '../use-live-catalogue.ts';
import { BuyPanel } from './buy-panel.tsx';
import { Gallery } from './gallery.tsx';
import { relatedScripts } from './related.ts';
import { ScriptHeading } from './script-heading.tsx';
import { ScriptTabs, type ScriptTabsProps } from './script-tabs.tsx';
import { VideoPreview } from './video-preview.tsx';

const RELATED_SHOWN = 3;

export const COLUMNS =
  'mt-6 grid grid-cols-1 gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_22.5rem] lg:grid-rows-[auto_1fr]';

interface ScriptViewProps extends ScriptTabsProps {
  catalogue: LiveCatalogue;
}

export function ScriptView({ script, catalogue, renderPanel }: ScriptViewProps): ReactElement {
  const pictures = new Set([coverOf(script) ?? [], script.additional_images].flat());
  const video = parseVideo(script.video_url ?? '');
  const related = relatedScripts(script, catalogue.scripts).slice(0, RELATED_SHOWN);
  const bundles = bundlesWith(script.id, catalogue.bundles);

  return (
    <>
      <div className="grid grid-cols-1 items-end gap-x-10 gap-y-4 lg:grid-cols-[minmax(0,1fr)_22.5rem]">
        <ScriptHeading script={script} />
        <section aria-label="Your server" className="flex flex-col gap-2 lg:flex-col-reverse">
          <FitButton className="w-full" />
          <FitVerdict needs={script.needs} look="FullVerdict" />
        </section>
      </div>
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
          {bundles.length > 0 && (
            <p className="mt-3 text-center text-sm">
              <a href="#bundles" className="inline-link">
                Also sold in a bundle
              </a>
            </p>
          )}
        </div>
        <ScriptTabs script={script} renderPanel={renderPanel} />
      </div>
      <ScriptBundles bundles={bundles} catalogue={catalogue} />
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
