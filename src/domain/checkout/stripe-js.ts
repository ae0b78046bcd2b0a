/** The release must be the one whose types are installed, and match the server SDK's API version. */
export const STRIPE_JS_URL = 'https://js.stripe.com/endive/stripe.js';
