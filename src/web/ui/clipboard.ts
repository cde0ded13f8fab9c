/** Says whether it worked. Plain http has no clipboard but the old one, which copies what its event is given. */
export async function copyText(text: string): Promise<boolean> {
  const isDone = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (isDone) return true;
  const give = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", give);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", give);
  return isCopied;
}
