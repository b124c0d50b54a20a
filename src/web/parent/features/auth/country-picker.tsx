import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { SearchableOptions } from '../../ui/searchable-options.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import styles from './code-form.module.css';

interface Props {
  countries: CountryCodeEntry[];
  chosen: CountryCodeEntry | undefined;
  onPick: (country: CountryCodeEntry) => void;
}

export function CountryPicker({ countries, chosen, onPick }: Props): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const rows = countries
    .map((entry) => ({
      key: entry.region,
      name: entry.country,
      detail: `+${entry.code}`,
      keywords: `${entry.region} +${entry.code}`,
      selected: entry.region === chosen?.region,
      onPick() {
        onPick(entry);
        setChoosing(false);
      },
    }))
    .sort((a, b) => Number(b.selected) - Number(a.selected));

  return (
    <>
      <button type="button" className={styles.country} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <span className="visually-hidden">{`${m.auth_country_code()} ${chosen?.country ?? ''}`}</span>
        {chosen ? `+${chosen.code}` : m.auth_country_select()}
        <ChevronDown size={16} />
      </button>
      {choosing && (
        <Sheet tall title={m.auth_country_code()} onClose={() => setChoosing(false)}>
          <SearchableOptions label={m.auth_country_search()} rows={rows} />
        </Sheet>
      )}
    </>
  );
}
