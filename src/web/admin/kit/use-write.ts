import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';

/**
 * A change on the server. One change can show in many places (a list, a count, the site's status),
 * so everything on screen is read again before it counts as done, and the rest when next shown.
 */
export function useWrite<Result, Input = void>(
  write: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({ mutationFn: write, onSuccess: () => queryClient.invalidateQueries() });
}
