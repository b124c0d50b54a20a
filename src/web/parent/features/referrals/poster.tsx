import { useEffect, type ReactNode } from 'react';
import type { Parent } from '../../../../contract/api.ts';
import { mediaUrl } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { parentQuery, useApi } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { Note } from '../../ui/card.tsx';
import { SavePicture } from '../../ui/save-picture.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './poster.module.css';

export function Poster({ parent }: { parent: Parent }): ReactNode {
  return parent.poster ? <DrawnPoster url={mediaUrl(parent.poster)} /> : <NewPoster parentId={parent.id} />;
}

export function PosterSkeleton(): ReactNode {
  return (
    <div className={styles.poster} data-in-wechat={isInWeChat()}>
      <div className={styles.picture}>
        <Skeleton heights={[384]} />
      </div>
    </div>
  );
}

function NewPoster({ parentId }: { parentId: string }): ReactNode {
  const drawing = useApi('PUT /parent/generatePoster', { id: parentId }, { staleTime: Infinity, gcTime: 0 });
  const drawn = drawing.data?.poster;
  // The poster is cached in the parent's record, which also says when it must be generated again.
  useEffect(() => {
    if (drawn)
      queryClient.setQueryData<Parent>(parentQuery.queryKey, (parent) => parent && { ...parent, poster: drawn });
  }, [drawn]);
  return (
    <Loaded query={drawing} skeleton={<PosterSkeleton />}>
      {({ poster }) => poster && <DrawnPoster url={mediaUrl(poster)} />}
    </Loaded>
  );
}

function DrawnPoster({ url }: { url: string }): ReactNode {
  return (
    <div className={styles.poster} data-in-wechat={isInWeChat()}>
      {/* A real image with a real URL: WeChat's long press reads nothing else. */}
      <img className={styles.picture} src={url} width={750} height={1200} alt={m.referrals_poster()} />
      <Note>{isInWeChat() ? m.referrals_poster_hint_wechat() : m.referrals_poster_hint()}</Note>
      {!isInWeChat() && (
        <SavePicture
          url={url}
          fileName="invitation.png"
          size="small"
          variant="tint"
          shareLabel={m.referrals_share_poster()}
          saveLabel={m.referrals_save_poster()}
        />
      )}
    </div>
  );
}
