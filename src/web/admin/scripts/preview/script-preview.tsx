import type { ReactElement, ReactNode } from 'react';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { FactList } from '../../kit/fact-list.tsx';
import { formatSize } from '#web/ui/format-size.ts';
import { CurrentPrice } from '../current-price.tsx';

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="border-t pt-6">
      <h2 className="mb-3 text-xs font-medium tracking-wide text-muted uppercase">{title}</h2>
      <div className="rich-text">{children}</div>
    </section>
  );
}

function ListPart({ title, entries }: { title: string; entries: string[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Part title={title}>
      <ul>
        {entries.map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
      </ul>
    </Part>
  );
}

/** `html` comes from the server, which sanitised it. */
function HtmlPart({ title, html }: { title: string; html: string }): ReactNode {
  if (html === '') return null;
  return (
    <Part title={title}>
      <div className="rich-text" dangerouslySetInnerHTML={{ __html: html }} />
    </Part>
  );
}

/** A saved script's content in the shop's colours and type, with every tab laid open. */
export function ScriptPreview({ script }: { script: AdminScript }): ReactElement {
  return (
    <article data-theme="dark" className="space-y-6 rounded-xl bg-canvas p-4 text-ink sm:p-8">
      <header>
        <h2 className="page-title">{script.name}</h2>
        <p className="mt-2 text-muted">{script.short_description}</p>
        <div className="mt-3 flex flex-wrap gap-2">
          {script.categories.map(({ id, name }) => (
            <Badge key={id}>{name}</Badge>
          ))}
        </div>
      </header>
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_17rem]">
        <div className="grid grid-cols-4 gap-2">
          <Picture
            src={script.thumbnail_url}
            alt={script.name}
            sizes="720px"
            priority
            className="col-span-full rounded-xl border"
          />
          {script.additional_images.map((url, index) => (
            <Picture
              key={url}
              src={url}
              alt={`Screenshot ${index + 1}`}
              sizes="200px"
              className="rounded-lg border"
            />
          ))}
        </div>
        <div className="rounded-xl border bg-surface px-5 pt-5 pb-3">
          <p className="mb-2 text-3xl font-semibold">
            <CurrentPrice script={script} />
          </p>
          <FactList
            facts={{
              Version: <span className="font-mono">{script.version}</span>,
              ...(script.file_size !== null && { 'File size': formatSize(script.file_size) }),
              ...(script.video_url && { Video: script.video_url }),
            }}
          />
        </div>
      </div>
      <HtmlPart title="Description" html={script.full_description} />
      <ListPart title="Features" entries={script.features} />
      <ListPart title="Requirements" entries={script.requirements} />
      <ListPart title="Compatibility" entries={script.compatibility} />
      <HtmlPart title="Installation" html={script.installation_guide} />
      {script.faq.length > 0 && (
        <Part title="FAQ">
          {script.faq.map(({ question, answer }, index) => (
            <div key={index}>
              <h3>{question}</h3>
              <p>{answer}</p>
            </div>
          ))}
        </Part>
      )}
    </article>
  );
}
