-- Accounts, none of which has a password.

create temp table new_users as
select
  place, pg_temp.id('user', n) as id, n, first_name, last_name,
  lower(first_name || '_' || last_name) || n as username,
  lower(first_name || '.' || last_name) || n || '@' ||
    pg_temp.pick('host', n, '{example.com,example.com,example.org,mail.example.net}') as email,
  pg_temp.pick('country', n, '{US,US,US,US,US,DE,DE,DE,GB,GB,FR,FR,NL,BR,CA,AU,PL,ES,IT,SE}') as country,
  format('198.51.100.%s', n % 250) as ip_address,
  pg_temp.moment((place - 1)::float8 / (pg_temp.wanted('users') - known)) as created_at
from (select count(*) as known from profiles) before,
  generate_series(1, pg_temp.wanted('users') - known) place,
  lateral (select known + place as n) numbered,
  pg_temp.pick('first name', n, '{Ada,Bruno,Chloe,Daan,Elena,Felix,Greta,Hugo,Ines,Jonas,Kasia,Liam,Mara,Noah,Olivia,Pablo}') first_name,
  pg_temp.pick('last name', n, '{Adler,Baker,Costa,Dubois,Evans,Fischer,Garcia,Holm,Jansen,Kowalski,Lopez,Miller,Novak,Rossi}') last_name;

insert into auth.users (id, email, email_confirmed_at, created_at)
select id, email, created_at, created_at from new_users;

insert into profiles (
  id, username, email, first_name, last_name, status, email_verified_at, last_login_at, created_at
)
select
  id, username, email, first_name, last_name,
  case n % 200 when 0 then 'banned' when 1 then 'suspended' else 'active' end,
  created_at, created_at + (now() - created_at) * pg_temp.chance('login', n), created_at
from new_users;

insert into discord_members (discord_id, user_id, username, display_name, status)
select (100000000000000000 + n)::text, id, username, first_name, 'synced' from new_users where n % 5 = 0;
