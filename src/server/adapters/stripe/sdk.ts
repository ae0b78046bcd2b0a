// Netlify's bundler moves every static import of a package to the top of the function, where each
// cold start would pay for it. An awaited one stays in this module, which loads on first use.
export const { default: StripeSdk } = await import('stripe');
