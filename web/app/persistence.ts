// Browsers may erase a site's storage: when the disk is full, and Safari after seven days without a visit.

let asked = false;

/** Called once there is something to lose, since Firefox passes the question on to the user. */
export function askToPersist(): void {
  if (!asked) navigator.storage?.persist().catch(() => {});
  asked = true;
}

export const mayBeErased =
  'Kept only in this browser, which may erase them: Safari does after seven days away.';

/** How safe the drafts are, in words. */
export async function describePersistence(): Promise<string> {
  const isPromised = await navigator.storage?.persisted().catch(() => false);
  return isPromised
    ? 'Kept only in this browser, which has agreed not to erase them by itself.'
    : mayBeErased;
}
