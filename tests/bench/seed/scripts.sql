-- Scripts on sale, each modelled on one of the demo's, with categories, a release and reviews.

insert into categories (id, slug, name, description)
select pg_temp.id('category', n), lower(name), name, name || ' for roleplay servers.'
from unnest('{Housing,Crime,Racing,Crafting,Administration,Clothing,Minigames}'::text[])
  with ordinality as added (name, n)
on conflict do nothing;

create temp table new_scripts as
with models as (
  select array_agg(id order by id) as ids from scripts
  where status = 'active' and price > 0 and id !~ '-\d+$'
), words as (
  select
    '{Advanced,Simple,Modern,Realistic,Dynamic,Compact,Classic,Smart,Rapid,Urban,Frontier,Coastal,
      Midnight,Modular,Deluxe,Open,Prime,Rustic,Metro,Alpine,Desert,Harbour,Neon,Vintage,Tactical}'::text[] as styles,
    '{Garage,Banking,Dispatch,Housing,Fishing,Mining,Racing,Casino,Tattoos,Wardrobe,Mechanic,Taxi,
      Hunting,Farming,Heists,Courtroom,Prison,Hospital,Radio,Billing,Dealership,Crafting,Delivery,
      Lumberjack,Diving,Nightclub,Restaurant,Towing,Warehouse,Elections,Pets,Gym,Weather,Scoreboard,
      Doorlocks,Motels,Pawnshop,Recycling,Airport,Railway,Newspaper}'::text[] as subjects
)
select
  n, name, subject, lower(replace(name, ' ', '-')) || '-' || n as id,
  pg_temp.pick('model', n, models.ids) as model_id,
  format('%s %s, with %s and %s.', subject,
    pg_temp.pick('audience', n, '{for busy cities,for small communities,that staff set up in game,built for serious roleplay,that players learn in a minute}'),
    pg_temp.pick('first', n, '{ranks and permissions,a live map,shared storage,daily contracts,skill levels,custom animations,item rewards}'),
    pg_temp.pick('second', n, '{Discord logs,twelve languages,an editor for locations,exports for other scripts,a leaderboard,no idle load}')
  ) as summary
from models, words, generate_series((select count(*) from scripts) + 1, pg_temp.wanted('scripts')) n,
  lateral (select subjects[1 + n % cardinality(subjects)] as subject) s,
  lateral (select styles[1 + n % cardinality(styles)] || ' ' || subject as name) named;

insert into scripts (
  id, name, description, short_description, full_description, installation_guide, version, price,
  sale_price, status, is_featured, features, requirements, compatibility, faq, thumbnail_key,
  screenshot_keys, created_by, created_at
)
select
  s.id, s.name, s.summary, s.summary, replace(m.full_description, m.name, s.name),
  m.installation_guide, format('%s.%s.%s', 1 + n % 3, n % 7, n % 4), price.cents,
  case when n % 9 = 0 then price.cents - 300 end, 'active', n % 50 = 0, m.features, m.requirements,
  m.compatibility, m.faq, m.thumbnail_key, m.screenshot_keys, m.created_by,
  pg_temp.moment(pg_temp.chance('published', n))
from new_scripts s join scripts m on m.id = s.model_id,
  lateral (select 799 + 100 * floor(pg_temp.chance('price', n) * 40)::integer as cents) price;

insert into script_categories (script_id, category_id, position)
select s.id, pg_temp.pick('category ' || position, n, known.ids)::uuid, position
from new_scripts s, (select array_agg(id::text order by slug) as ids from categories) known,
  generate_series(1, 1 + n % 2) position
on conflict do nothing;

insert into releases (
  id, script_id, version, changelog, file_key, file_name, file_size, sha256, needs, install_order,
  is_current, created_at
)
select
  pg_temp.id('release', n), s.id, script.version, r.changelog, r.file_key, s.id || '.zip',
  r.file_size, r.sha256, r.needs, r.install_order, true, script.created_at
from new_scripts s
join scripts script using (id)
join releases r on r.script_id = s.model_id and r.is_current;

insert into release_contents (release_id, inspection, files)
select pg_temp.id('release', n), c.inspection, c.files
from new_scripts s
join releases r on r.script_id = s.model_id and r.is_current
join release_contents c on c.release_id = r.id;

insert into auth.users (id, email, email_confirmed_at)
select pg_temp.id('reviewer', n), format('reviewer%s@example.com', n), now()
from generate_series(1, 40) n
on conflict do nothing;

insert into profiles (id, username, email, email_verified_at, created_at)
select pg_temp.id('reviewer', n), 'reviewer' || n, format('reviewer%s@example.com', n), now(), pg_temp.moment(0)
from generate_series(1, 40) n
on conflict do nothing;

create temp table new_reviews as
select s.id as script_id, pg_temp.id('reviewer', 1 + (n + place) % 40) as user_id, n * 100 + place as n
from new_scripts s, generate_series(1, floor(pg_temp.chance('reviews', n) ^ 3 * 14)::integer) place;

insert into licences (user_id, script_id) select user_id, script_id from new_reviews;

insert into reviews (id, script_id, user_id, stars, body, version, created_at)
select
  pg_temp.id('review', n), s.id, user_id, pg_temp.pick('stars', n, '{5,5,5,5,4,4,4,3,2,1}')::integer,
  pg_temp.pick('review', n, array[
    '', 'Running ten minutes after I bought it.',
    'Our players use it every evening, and the config covers all that we wanted to change.',
    'It does what the page says. The guide could say more about the database.',
    'Had a clash with our inventory, which support sorted out the same day.'
  ]),
  s.version, s.created_at + (now() - s.created_at) * pg_temp.chance('reviewed', n)
from new_reviews r join scripts s on s.id = r.script_id;
