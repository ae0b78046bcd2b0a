import * as z from 'zod/mini';
import { type DiscordAdmin, discordAdmin } from '#domain/discord/settings.ts';
import { installUrl } from '../../adapters/discord/oauth.ts';
import type { Services } from '../../platform/services.ts';
import {
  connectionOf,
  openSecret,
  redirectUrl,
  type SecretName,
  storedDiscord,
} from './connection.ts';

const stored = z.extend(z.pick(discordAdmin, { scripts: true, members: true }), {
  settings: storedDiscord,
});

export async function viewDiscord(services: Services): Promise<DiscordAdmin> {
  const { settings, scripts, members } = await services.db.ask('discord_admin_json', {}, stored);
  const fixed = services.config.discord;
  const connection = connectionOf(services, settings);

  function stateOf(name: SecretName): DiscordAdmin[SecretName] {
    if (fixed || openSecret(services, settings, name)) return 'set';
    return settings.secrets[name] ? 'unreadable' : 'unset';
  }

  return {
    configured: connection !== null,
    from_environment: fixed !== null,
    client_id: fixed?.clientId ?? settings.client_id,
    client_secret: stateOf('client_secret'),
    bot_token: stateOf('bot_token'),
    server_id: fixed?.serverId ?? settings.server_id,
    invite_url: settings.invite_url,
    redirect_url: redirectUrl(services),
    install_url: connection && installUrl(connection),
    customer_role_id: settings.customer_role_id,
    halted_because: settings.halted_because,
    scripts,
    members,
  };
}
