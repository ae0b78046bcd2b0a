export interface CallOptions {
  token?: string | undefined;
  body?: unknown;
  headers?: Record<string, string>;
}

/** Calls the API over HTTP as a program would: `call('POST /auth/login', { body })`. */
export async function callApi(storeUrl: string, route: string, options: CallOptions = {}) {
  const [method, path] = route.split(' ');
  const { token, body, headers } = options;
  const isJson = body !== undefined && !(body instanceof FormData) && typeof body !== 'string';
  const response = await fetch(`${storeUrl}/api${path}`, {
    method,
    redirect: 'manual',
    headers: {
      accept: 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
  });
  const text = await response.text();
  const hasEnvelope = response.headers.get('content-type')?.includes('json');
  return {
    ...(hasEnvelope ? JSON.parse(text) : {}),
    status: response.status,
    headers: response.headers,
  };
}

/** The same, for a step that must work: it returns `data`, or throws the API's own message. */
export async function dataFrom(storeUrl: string, route: string, options: CallOptions = {}) {
  const reply = await callApi(storeUrl, route, options);
  if (!reply.success) throw new Error(`${route} answered ${reply.status}: ${reply.message}`);
  return reply.data;
}
