/** Discord's own codes, from the body of a refusal. */
export const ERROR_CODES = {
  unknownServer: 10_004,
  unknownMember: 10_007,
  unknownRole: 10_011,
  unknownUser: 10_013,
  missingAccess: 50_001,
  missingPermissions: 50_013,
};

/** Discord could not be reached, or failed. Trying later may work. */
export class DiscordDown extends Error {}

/** The next call would have to wait past the caller's deadline. */
export class DiscordBusy extends Error {
  readonly seconds: number;

  constructor(seconds: number) {
    super(`Discord is busy. Try again in ${Math.max(1, Math.ceil(seconds))} s.`);
    this.seconds = seconds;
  }
}

/** Discord said no, and would say so again. */
export class DiscordRefusal extends Error {
  readonly status: number;
  readonly code: number | undefined;

  constructor(status: number, code: number | undefined) {
    super(DiscordRefusal.#explain(status, code));
    this.status = status;
    this.code = code;
  }

  static #explain(status: number, code: number | undefined): string {
    if (status === 401) return 'Discord did not accept the bot token.';
    switch (code) {
      case ERROR_CODES.unknownServer:
      case ERROR_CODES.missingAccess:
        return 'The bot is not in the server, or the server ID is wrong.';
      case ERROR_CODES.unknownRole:
        return 'A chosen role no longer exists in the server.';
      case ERROR_CODES.missingPermissions:
        return "The bot lacks Manage Roles, or a chosen role is above the bot's own.";
      default:
        return `Discord answered ${status}${code ? ` with code ${code}` : ''}.`;
    }
  }
}
