import * as z from 'zod/mini';
import type { Letter } from '../../platform/mail/letter.ts';
import type { Services } from '../../platform/services.ts';
import { LINK_HOURS } from './links.ts';
import { linkPurposes } from './repository.ts';

const linkTask = z.object({
  purpose: z.enum(linkPurposes),
  to: z.string(),
  sealedToken: z.string(),
});

const LINKS = {
  verify: {
    subject: 'Verify your email address',
    opening: 'Thanks for registering. Confirm that this address is yours to finish signing up.',
    label: 'Verify email address',
    path: (token: string, to: string) =>
      `/verify-email?token=${token}&email=${encodeURIComponent(to)}`,
    otherwise: 'If you did not register, ignore this message.',
  },
  reset: {
    subject: 'Reset your password',
    opening: 'Someone asked to reset the password of your account.',
    label: 'Choose a new password',
    path: (token: string) => `/reset-password/${token}`,
    otherwise: 'If that was not you, ignore this message: your password stays as it is.',
  },
  change_email: {
    subject: 'Confirm your new email address',
    opening: 'You asked to move your account to this address.',
    label: 'Confirm this address',
    path: (token: string) => `/confirm-email?token=${token}`,
    otherwise: 'If that was not you, ignore this message and nothing changes.',
  },
  invite: {
    subject: 'You are invited to an account',
    opening: 'An account has been made for you. Choose a password to start using it.',
    label: 'Choose a password',
    path: (token: string) => `/reset-password/${token}`,
    otherwise: 'If you were not expecting this, ignore this message.',
  },
};

const NOTICES = {
  password_changed: {
    subject: 'Your password was changed',
    text: 'The password of your account was changed, and every other device was signed out. If that was not you, reset it now.',
  },
  email_change_requested: {
    subject: 'A change of email address was requested',
    text: 'Someone signed in to your account asked to move it to another address. If that was not you, reset your password now: that cancels the request.',
  },
  two_factor_changed: {
    subject: 'Two-factor sign-in was changed',
    text: 'Two-factor sign-in was just turned on or off for your account. If that was not you, reset your password now, and write to us.',
  },
  already_registered: {
    subject: 'You already have an account',
    text: 'Someone tried to register with this address, which already has an account. If that was you, log in, or reset your password if you have forgotten it.',
  },
};

const noticeTask = z.object({
  notice: z.enum([
    'password_changed',
    'email_change_requested',
    'two_factor_changed',
    'already_registered',
  ]),
  to: z.string(),
});

export function accountLinkLetter(payload: unknown, { secrets }: Services): Letter {
  const { purpose, to, sealedToken } = linkTask.parse(payload);
  const token = secrets.unseal('mailed link', sealedToken);
  if (token === null) throw new Error('The link was sealed with another STORE_KEY');
  const { subject, opening, label, path, otherwise } = LINKS[purpose];
  const hours = LINK_HOURS[purpose];
  return {
    to,
    subject,
    blocks: [
      { text: opening },
      { button: label, path: path(token, to) },
      {
        note: `The link works once, for ${hours === 1 ? 'an hour' : `${hours} hours`}. ${otherwise}`,
      },
    ],
  };
}

export function accountNoticeLetter(payload: unknown): Letter {
  const { notice, to } = noticeTask.parse(payload);
  const { subject, text } = NOTICES[notice];
  return {
    to,
    subject,
    blocks: [{ text }, { button: 'Reset password', path: '/forgot-password' }],
  };
}
