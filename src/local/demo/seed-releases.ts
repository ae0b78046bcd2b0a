import { readHistory } from '#server/features/releases/list-releases.ts';
import { publishRelease } from '#server/features/releases/publish-release.ts';
import { stageFile } from '#server/features/uploads/begin-upload.ts';
import type { Services } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';
import type { DemoScript } from './catalogue/index.ts';

/** Publishes the releases that follow a script's first, and dates them all. */
export async function seedReleases(
  services: Services,
  query: Query,
  script: DemoScript,
): Promise<void> {
  const { releases: published } = await readHistory(services, script.id);
  for (const { version, changelog, isSecurityFix } of script.releases.slice(published.length)) {
    const { bytes, name } = await script.file(version);
    const upload = await stageFile(services, 'script', new File([Uint8Array.from(bytes)], name));
    const input = { upload, version, changelog, is_security_fix: isSecurityFix, notify: false };
    await publishRelease(services, script.id, input);
  }

  for (const { version, daysAgo, withdrawnBecause = null } of script.releases) {
    await query(
      `update public.releases set
         created_at = now() - make_interval(days => $3), withdrawn_reason = $4::text,
         withdrawn_at = case when $4::text is not null then now() - make_interval(days => $3 - 1) end
       where script_id = $1 and version = $2`,
      [script.id, version, daysAgo, withdrawnBecause],
    );
  }
}

/** Gives each past download the release of its day, which leaves some owners with an update. */
export async function backdateDownloadedReleases(query: Query): Promise<void> {
  await query(
    `update public.downloads d set release_id = coalesce((
       select r.id from public.releases r join public.licences l on l.script_id = r.script_id
       where l.id = d.licence_id and r.created_at <= d.created_at
       order by r.created_at desc limit 1
     ), d.release_id)`,
  );
}
