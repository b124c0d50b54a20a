import { useQuery } from '@tanstack/react-query';
import { Download, ImageUp } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button, ButtonAnchor } from './button.tsx';
import { canShare, share } from './share.ts';

interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size'> {
  /** The URL of a PNG. */
  url: string;
  fileName: string;
  shareLabel: string;
  saveLabel: string;
}

/** The phone's share sheet where it takes files, else a download. WeChat has neither: there she presses and holds. */
export function SavePicture({ url, fileName, shareLabel, saveLabel, ...look }: Props): ReactNode {
  const fileOf = (content: Blob[]): File => new File(content, fileName, { type: 'image/png' });
  // Fetched ahead: Safari opens its share sheet only in the very moment of the tap.
  const { data: file } = useQuery({
    queryKey: ['picture', url],
    queryFn: async () => fileOf([await fetchPicture(url)]),
    enabled: canShare({ files: [fileOf([])] }),
    staleTime: Infinity,
    meta: { quiet: true },
  });
  return file ? (
    <Button {...look} onClick={() => share({ files: [file] })}>
      <ImageUp size={18} />
      {shareLabel}
    </Button>
  ) : (
    <ButtonAnchor {...look} href={url} download={fileName}>
      <Download size={18} />
      {saveLabel}
    </ButtonAnchor>
  );
}

async function fetchPicture(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The picture answered ${response.status}.`);
  return response.blob();
}
