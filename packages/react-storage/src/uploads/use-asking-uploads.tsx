import { useLatest } from '@stowage/react-core';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useIsMounted } from '../browser/use-is-mounted';
import type { Source } from './arrivals';
import type { ConflictChoice } from './conflicts';
import { useUploadActions } from './use-uploads';

const ConflictDialog = lazy(() => import('./conflict-dialog'));

interface Question {
  paths: string[];
  answer(choice: ConflictChoice | undefined): void;
}

/** Uploads, asking what to do about taken names. The caller renders the `question`. */
export function useAskingUploads(): {
  upload(sources: Source[], folder: string): void;
  question: ReactNode;
} {
  const { add } = useUploadActions();
  const [questions, setQuestions] = useState<Question[]>([]);
  const [first] = questions;

  // With nobody left to ask, keeping both is the one answer that loses nothing.
  const unanswered = useLatest(questions);
  const isMounted = useIsMounted();
  useEffect(
    () => () => {
      for (const { answer } of unanswered.current) answer('keep-both');
    },
    [unanswered],
  );

  const ask = (paths: string[]) =>
    new Promise<ConflictChoice | undefined>((answer) => {
      if (isMounted()) setQuestions((waiting) => [...waiting, { paths, answer }]);
      else answer('keep-both');
    });

  return {
    upload: (sources, folder) => void add(sources, { folder, onConflict: ask }),
    question: first && (
      <Suspense>
        <ConflictDialog
          paths={first.paths}
          onAnswer={(choice) => {
            first.answer(choice);
            setQuestions((waiting) => waiting.filter((it) => it !== first));
          }}
        />
      </Suspense>
    ),
  };
}
