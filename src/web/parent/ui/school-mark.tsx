import editionLogo from '@edition/logo.svg';
import type { ReactNode } from 'react';
import type { Brand } from '../../../contract/api.ts';

interface Props {
  brand: Partial<Brand> & { name: string };
  /** The size of the edition's logo. A school's own logo comes with its size. */
  size: number;
}

/** The school's logo and name. The build draws this too, so it may import nothing that needs a browser. */
export function SchoolMark({ brand: { name, logo }, size }: Props): ReactNode {
  return (
    <>
      <img src={logo?.url ?? editionLogo} width={logo?.width ?? size} height={logo?.height ?? size} alt="" />
      <strong>{name}</strong>
    </>
  );
}
