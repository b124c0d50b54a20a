import '@mantine/core/styles.css';
import '../parent/ui/tokens.css';
import './app/theme.css';
import './app/older-browsers.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { letBackClose } from '../shared/back-closes.ts';
import { queryClient } from '../shared/query-client.ts';
import { Console } from './app/console.tsx';
import { router } from './routes.tsx';
import { hasUnsaved } from './ui/unsaved.ts';

// A deploy has removed the chunk that this page was about to load.
window.addEventListener('vite:preloadError', () => {
  if (navigator.onLine) location.reload();
});

// A login link that is pasted into an open login page changes only the fragment, which loads nothing.
window.addEventListener('hashchange', () => {
  if (location.hash.startsWith('#token=')) location.reload();
});

letBackClose(router.history);

// A refetch could take away the row whose dialog she is typing in.
const isAllSaved = (): boolean => !hasUnsaved();
queryClient.setQueryDefaults([], { refetchOnWindowFocus: isAllSaved, refetchOnReconnect: isAllSaved });

const container = document.getElementById('console');
if (!container) throw new Error('index.html has no #console.');

createRoot(container).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Console router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
