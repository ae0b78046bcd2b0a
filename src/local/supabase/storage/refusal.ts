/** Storage answers most refusals with HTTP 400, and gives the more exact status in the body. */
export function refusal(statusCode: number, error: string, message: string): Response {
  const status = statusCode === 413 ? 413 : 400;
  return Response.json({ statusCode: String(statusCode), error, message }, { status });
}
