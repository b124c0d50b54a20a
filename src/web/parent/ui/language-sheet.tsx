import type { ReactNode } from 'react';
import { LANGUAGES, type Language } from '../../../contract/enums.ts';
import { api } from '../../shared/api.ts';
import { currentLanguage, LANGUAGE_NAMES } from '../../shared/locale.ts';
import { m } from '../../shared/messages.ts';
import { isLoggedIn, storeParent } from '../../shared/session.ts';
import { writeStored } from '../../shared/storage.ts';
import { useTask } from '../../shared/use-action.ts';
import { Option } from './choices.tsx';
import { Sheet } from './sheet.tsx';

export function LanguageSheet({ onClose }: { onClose: () => void }): ReactNode {
  const choose = useTask(chooseLanguage, { success: m.language_set, onSuccess: onClose });
  return (
    <Sheet title={m.language()} onClose={onClose}>
      <div>
        {LANGUAGES.map((language) => (
          <Option
            key={language}
            lang={language}
            selected={language === currentLanguage()}
            onClick={() => {
              choose.run(language);
            }}
          >
            {LANGUAGE_NAMES[language]}
          </Option>
        ))}
      </div>
    </Sheet>
  );
}

async function chooseLanguage(language: Language): Promise<void> {
  const locale = language === 'en' && navigator.language === 'en-US' ? 'en-US' : language;
  if (isLoggedIn()) storeParent(await api('PUT /parent/updateLocale', { locale }));
  else writeStored({ locale });
}
