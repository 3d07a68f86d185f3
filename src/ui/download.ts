// Hands the player a file.

/** Safari is still reading the file for a while after the click. */
const DOWNLOAD_KEPT_MS = 60_000;

/** Text is taken to be JSON. */
export function download(name: string, content: string | Blob): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: 'application/json' }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
