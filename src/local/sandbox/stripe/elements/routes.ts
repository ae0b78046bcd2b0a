import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type * as z from 'zod/mini';
import { MAX_FORM_BYTES } from '../../pages.ts';
import type { Routes } from '../../provider.ts';
import { readBody } from '../../read-body.ts';
import type { Account } from '../account.ts';
import { StripeRefusal } from '../errors.ts';
import {
  answerChallenge,
  challengeAnswer,
  confirm,
  confirmation,
  lookup,
  view,
} from './confirm.ts';
import { cardFrame, challengeFrame } from './frames.ts';
import {
  BROWSER_API_PATH,
  CARD_FRAME_PATH,
  CHALLENGE_FRAME_PATH,
  type PaymentView,
} from './protocol.ts';
import { scriptResponse } from './scripts.ts';

export const STRIPE_JS_PATH = '/stripe.js';

function browserApi(account: Account): Routes {
  const app: Routes = new Hono();

  function call<Body>(
    path: string,
    schema: z.ZodMiniType<Body>,
    work: (account: Account, body: Body) => PaymentView,
  ): void {
    app.post(path, async ({ req }) => {
      if (req.header('Authorization') !== `Bearer ${account.keys.publishable}`) {
        throw new StripeRefusal('Invalid API Key provided.');
      }
      const body = await readBody(req.raw, schema);
      return Response.json(account.journal.transaction(() => work(account, body)));
    });
  }

  app.use(cors(), bodyLimit({ maxSize: MAX_FORM_BYTES }));
  call('/view', lookup, view);
  call('/confirm', confirmation, confirm);
  call('/challenge', challengeAnswer, answerChallenge);

  // Stripe.js resolves with its errors, and any status but 200 would also reach the page's console.
  app.onError((error, c) => {
    const code = error instanceof StripeRefusal ? error.details.code : undefined;
    return c.json({ error: { type: 'invalid_request_error', code, message: error.message } });
  });
  return app;
}

/** The stand-in for Stripe.js: the script, its two frames, and the calls that they make. */
export function elementRoutes(account: Account): Routes {
  const app: Routes = new Hono();
  app.get(STRIPE_JS_PATH, cors(), () => scriptResponse('stripe'));
  app.get(CARD_FRAME_PATH, () => cardFrame(`${CARD_FRAME_PATH}.js`));
  app.get(`${CARD_FRAME_PATH}.js`, () => scriptResponse('card-frame'));
  app.get(CHALLENGE_FRAME_PATH, () => challengeFrame(`${CHALLENGE_FRAME_PATH}.js`));
  app.get(`${CHALLENGE_FRAME_PATH}.js`, () => scriptResponse('challenge-frame'));
  app.route(BROWSER_API_PATH, browserApi(account));
  return app;
}
