import { useQuery } from '@tanstack/react-query';
import { Download, ImageUp } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Parent } from '../../../../contract/api.ts';
import { mediaUrl } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { parentQuery, useApi } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { Button, ButtonAnchor } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './poster.module.css';
import { canShare, share } from './share.ts';

const FILE_NAME = 'invitation.png';

export function Poster({ parent }: { parent: Parent }): ReactNode {
  return parent.poster ? <DrawnPoster url={mediaUrl(parent.poster)} /> : <NewPoster parentId={parent.id} />;
}

export function PosterSkeleton(): ReactNode {
  return (
    <div className={styles.poster}>
      <div className={styles.picture}>
        <Skeleton heights={[384]} />
      </div>
    </div>
  );
}

function NewPoster({ parentId }: { parentId: string }): ReactNode {
  const drawing = useApi('PUT /parent/generatePoster', { id: parentId }, { staleTime: Infinity, gcTime: 0 });
  const drawn = drawing.data?.poster;
  // Kept with the parent, whose record also says when it must be drawn again.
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
    <div className={styles.poster}>
      {/* A real image with a real URL: WeChat's long press reads nothing else. */}
      <img className={styles.picture} src={url} width={750} height={1200} alt={m.referrals_poster()} />
      <Note>{isInWeChat() ? m.referrals_poster_hint_wechat() : m.referrals_poster_hint()}</Note>
      {!isInWeChat() && <PosterButton url={url} />}
    </div>
  );
}

function PosterButton({ url }: { url: string }): ReactNode {
  const sharesFiles = canShare({ files: [posterFile([])] });
  // Fetched ahead: Safari opens its share sheet only in the very moment of the tap.
  const { data: file } = useQuery({
    queryKey: ['poster', url],
    queryFn: () => fetchPoster(url),
    enabled: sharesFiles,
    staleTime: Infinity,
    meta: { quiet: true },
  });
  return file ? (
    <Button variant="tint" size="small" onClick={() => share({ files: [file] })}>
      <ImageUp size={18} />
      {m.referrals_share_poster()}
    </Button>
  ) : (
    <ButtonAnchor variant="tint" size="small" href={url} download={FILE_NAME}>
      <Download size={18} />
      {m.referrals_save_poster()}
    </ButtonAnchor>
  );
}

async function fetchPoster(url: string): Promise<File> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The poster answered ${response.status}.`);
  return posterFile([await response.blob()]);
}

function posterFile(content: Blob[]): File {
  return new File(content, FILE_NAME, { type: 'image/png' });
}
