import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { SignedInPage } from '../accounts/signed-in-page.tsx';

interface PurchasesSubpageProps {
  brand: string;
  children: ReactNode;
}

/** The frame of a page that is reached from the list of purchases, with the way back. */
export function PurchasesSubpage({ brand, children }: PurchasesSubpageProps): ReactElement {
  return (
    <SignedInPage brand={brand}>
      <div className="page-container py-8 sm:py-12">
        <a
          href="/purchases"
          className="mb-4 inline-flex min-h-6 items-center gap-1.5 text-sm text-muted hover:text-ink"
        >
          <ArrowLeft className="size-4" />
          Back to Purchases
        </a>
        {children}
      </div>
    </SignedInPage>
  );
}
