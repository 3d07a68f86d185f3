// A colony in the page's address.
import type { Dna } from '../../genome/dna.ts';
import { encodeDna, type Imported, importDna } from '../../genome/share.ts';

const PARAMETER = 'dna';

export function linkTo(dna: Dna): string {
  return new URL(`?mode=colony&${PARAMETER}=${encodeDna(dna)}`, location.href).href;
}

/** Reads the colony that the address holds, if any, and takes it out so that a reload does not bring it again. */
export function takeLinkedColony(): Imported | undefined {
  const address = new URL(location.href);
  const code = address.searchParams.get(PARAMETER);
  if (code === null) return undefined;
  address.searchParams.delete(PARAMETER);
  history.replaceState(history.state, '', address);
  return importDna(code);
}
