import { useEffect, type ReactNode } from 'react';
import { READY_FOR_DRAFT, type HomeDraft } from '../../../shared/home-draft.ts';
import { localeStore } from '../../../shared/locale.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { onStorageChange } from '../../../shared/storage.ts';
import { createStore, useStore } from '../../../shared/store.ts';
import { Footer } from '../../ui/footer.tsx';
import { BarePage } from '../../ui/page.tsx';
import { Hero } from './hero.tsx';
import { Pitch } from './pitch.tsx';
import styles from './pitch.module.css';

/** Kept outside the component, which remounts when the language changes. */
const draftStore = createStore<HomeDraft | undefined>(undefined);

/** Home as the console's editor would save it. The console frames this page, and posts it each draft. */
export function HomePreviewScreen(): ReactNode {
  const draft = useStore(draftStore);
  useEffect(followConsole, []);

  const edited = draft?.sections.find(({ id }) => id === draft.sectionId)?.id;
  const place = draft?.sections.findIndex(({ id }) => id === edited);
  useEffect(() => {
    // Not scrollIntoView, which would scroll the console too.
    const section = edited && document.querySelector(`[data-section="${edited}"]`);
    if (section) window.scrollBy(0, section.getBoundingClientRect().top - 16);
  }, [edited, place]);

  return (
    <BarePage>
      <Hero />
      <div className={styles.sections}>
        <Pitch sections={draft?.sections ?? []} />
        <Footer />
      </div>
    </BarePage>
  );
}

function followConsole(): (() => void) | undefined {
  if (window.parent === window) return undefined;
  function takeDraft({ origin, source, data }: MessageEvent<{ homeDraft?: HomeDraft } | null>): void {
    // A browser's extensions post messages too.
    if (origin !== location.origin || source !== window.parent || !data?.homeDraft) return;
    draftStore.set(data.homeDraft);
    if (speakDraftLanguage()) void queryClient.invalidateQueries({ queryKey: ['GET /school/info'] });
  }
  // A section that grows as she types keeps its title in view.
  document.documentElement.style.overflowAnchor = 'none';
  window.addEventListener('message', takeDraft);
  window.addEventListener('click', ignoreTap, true);
  // Any change to storage puts the browser's own language back.
  const stopHearingStorage = onStorageChange(speakDraftLanguage);
  window.parent.postMessage(READY_FOR_DRAFT, location.origin);
  return () => {
    window.removeEventListener('message', takeDraft);
    window.removeEventListener('click', ignoreTap, true);
    stopHearingStorage();
  };
}

/** Switches to the draft's language without storing it. Returns true if the language changed. */
function speakDraftLanguage(): boolean {
  const language = draftStore.get()?.language;
  if (!language) return false;
  const before = localeStore.get();
  localeStore.set(language);
  document.documentElement.lang = language;
  return before !== language;
}

function ignoreTap(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
