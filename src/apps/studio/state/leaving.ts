/** Has the browser ask before the page is closed, whenever work would be lost. Returns a function that ends that. */
export function warnBeforeLeaving(wouldLoseWork: () => unknown): () => void {
  const warn = (event: Event): void => {
    if (wouldLoseWork()) event.preventDefault();
  };
  addEventListener("beforeunload", warn);
  return () => removeEventListener("beforeunload", warn);
}
