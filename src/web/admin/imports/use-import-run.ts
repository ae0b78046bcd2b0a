import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { ImportRecord } from '#domain/imports/import.ts';
import type { PreviewLine } from '#domain/imports/preview-import.ts';
import { type ImportPlan, runImport } from '#domain/imports/run-import.ts';
import { destination } from './destination.ts';

export interface ImportJob {
  plan: ImportPlan;
  skipped: PreviewLine[];
}

export interface ImportRun {
  job: ImportJob | undefined;
  isRunning: boolean;
  isReconnecting: boolean;
  percent: number;
  result: ImportRecord | undefined;
  error: Error | null;
  start: (job: ImportJob) => void;
  stop: () => void;
  clear: () => void;
}

/** Leaving the screen stops the import after its current batch. */
export function useImportRun(): ImportRun {
  const queryClient = useQueryClient();
  const stopperRef = useRef<AbortController>(null);
  const [percent, setPercent] = useState(0);
  const [isReconnecting, setIsReconnecting] = useState(false);
  useEffect(() => () => stopperRef.current?.abort(), []);

  const run = useMutation({
    // Otherwise the mutation would wait in silence while the browser is offline.
    networkMode: 'always',
    gcTime: 0,
    mutationFn({ plan }: ImportJob) {
      stopperRef.current = new AbortController();
      return runImport(destination, plan, {
        signal: stopperRef.current.signal,
        onRetry: () => setIsReconnecting(true),
        onProgress({ done, total }) {
          setIsReconnecting(false);
          setPercent((100 * done) / Math.max(total, 1));
        },
      });
    },
    onSettled() {
      setIsReconnecting(false);
      void queryClient.invalidateQueries();
    },
  });

  return {
    job: run.variables,
    isRunning: run.isPending,
    isReconnecting,
    percent,
    result: run.data,
    error: run.error,
    start: run.mutate,
    stop: () => stopperRef.current?.abort(),
    clear() {
      run.reset();
      setPercent(0);
    },
  };
}
