import { info, warning } from '../findings.ts';
import type { Finding } from '../inspection.ts';
import { lineAt } from '../text.ts';

interface SecretKind {
  code: string;
  name: string;
  /** The first group of each is the secret. Every repeat is bounded, to keep matching linear. */
  patterns: RegExp[];
}

const kinds: SecretKind[] = [
  {
    code: 'discord_webhook',
    name: 'a Discord webhook URL',
    patterns: [
      /discord(?:app)?\.com\\?\/api\\?\/(?:v\d{1,2}\\?\/)?webhooks\\?\/(?!0{15})\d{15,22}\\?\/([\w-]{20,120})/gi,
    ],
  },
  {
    code: 'licence_key',
    name: 'a licence key',
    patterns: [
      /\bcfxk_(\w{12,80})/g,
      /\bsv_licenseKey["' \t=:]{1,9}(?!cfxk_)(?=[a-z]{0,40}\d)([a-z\d]{16,64})\b/gi,
    ],
  },
  {
    code: 'database_password',
    name: 'a database password',
    patterns: [
      /\b(?:mysql|mariadb|postgres(?:ql)?|mongodb(?:\+srv)?):\/\/[^\s:@/'"]{1,64}:([^\s@'"]{1,128})@/gi,
      /; ?(?:password|pwd)=(?<=\b(?:server|host|database|uid|user(?: ?id)?)=[^\n'"]{1,300})([^\s;'"]{1,128})/gi,
      // A table of settings, told from a login form's labels by the address in it.
      /\bpassword["'\]]{0,2} {0,16}[=:] {0,16}["'](?<=\bhost["'\]]{0,2} {0,16}[=:] {0,16}["'](?:localhost|[\w-]{1,63}\.\w)[^{}]{1,300})([^\s'"]{1,128})["']/gi,
      /\bmysql_connection_string["' \t]{1,9}(?:password|pwd)=([^\s;'"]{1,128})/gi,
      /\b(?:db|database|mysql|sql)[._]?pass(?:word)?["']?[ \t]{0,9}[=:][ \t]{0,9}["']([^\s'"]{1,128})["']/gi,
      /^(?:DB|DATABASE|MYSQL)_(?:ROOT_)?PASS(?:WORD)?=([^\s'"]{1,128})/gm,
      /\bdbConnect ?\( ?["']mysql["'] ?,[^,\n]{1,200},[^,\n]{1,80}, ?["']([^\s'"]{1,128})["']/g,
    ],
  },
];

const PLACEHOLDERS = [
  /your|here$|example|placeholder|change[-_]?(?:me|this|it)|replace[-_]|insert[-_]|redacted|xxxx/i,
  /^(?:my|the|some|db|mysql|user)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|root|admin|test|user|none)?(?:123\d{0,6})?$/i,
  /^(?:[a-z]+[-_])*(?:passwor[dt]|clave|senha|contrasena|mot_?de_?passe|mdp|haslo|sifre)$/i,
  /^(?:webhook|licen[cs]e)[-_]?(?:token|key|url)/i,
  // A variable, a format or a blank to fill in.
  /^(?:[$%]?[<{[(].*[>}\])]|\$[A-Z_]+|%\w+%?|[x*.#_0-]+)$/,
];

const DOCUMENTATION =
  /\.md$|(?:^|\/)(?:readme|install)[^/]*\.(?:txt|html)$|[._-](?:example|sample)\b/i;

/** At most one finding of each kind. It says where the secret is, and never what. */
export function findSecrets(text: string, path: string): Finding[] {
  return kinds.flatMap(({ code, name, patterns }) => {
    for (const pattern of patterns) {
      for (const { 1: secret = '', index } of text.matchAll(pattern)) {
        if (PLACEHOLDERS.some((placeholder) => placeholder.test(secret))) continue;
        const place = `${path} has ${name} on line ${lineAt(text, index)}.`;
        // Guides make up passwords in every language, which no list of placeholders covers.
        if (code === 'database_password' && DOCUMENTATION.test(path)) {
          return [info(code, `${place} Make sure that it is only an example.`, path)];
        }
        const advice =
          'Every buyer could use it: take it out, and replace it if it was ever shared.';
        return [warning(code, `${place} ${advice}`, path)];
      }
    }
    return [];
  });
}
