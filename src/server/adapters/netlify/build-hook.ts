export async function triggerBuild(hookUrl: string): Promise<void> {
  const response = await fetch(hookUrl, { method: 'POST', signal: AbortSignal.timeout(10_000) });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The build hook answered ${response.status}`);
}
