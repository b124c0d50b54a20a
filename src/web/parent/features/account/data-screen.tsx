import type { ReactNode } from 'react';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Card, Note } from '../../ui/card.tsx';
import { Footer } from '../../ui/footer.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './data.module.css';
import { DeleteAccount } from './delete-account.tsx';
import { DownloadData } from './download-data.tsx';

export function DataScreen(): ReactNode {
  return (
    <Page title={m.data_title()} back>
      <Loaded query={useApi('GET /parent/dataStanding', {})} skeleton={<Skeleton heights={[180, 260]} />}>
        {(standing) => (
          <>
            <Card className={styles.card}>
              <h2>{m.data_download_title()}</h2>
              <p>{m.data_download_text()}</p>
              <DownloadData />
            </Card>
            <Card className={styles.card}>
              <h2>{m.data_delete_title()}</h2>
              <p>{m.data_delete_text()}</p>
              <DeleteAccount standing={standing} />
            </Card>
            {standing.consentedDateTime && (
              <Note className={styles.consent}>
                {m.data_consented({ date: formatDate(standing.consentedDateTime) })}
              </Note>
            )}
            <Footer />
          </>
        )}
      </Loaded>
    </Page>
  );
}
