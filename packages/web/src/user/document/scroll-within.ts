function centre(element: Element, viewer: Element): void {
  const [target, frame] = [element.getBoundingClientRect(), viewer.getBoundingClientRect()];
  const isInside =
    target.top >= frame.top &&
    target.bottom <= frame.bottom &&
    target.left >= frame.left &&
    target.right <= frame.right;
  if (isInside) return;
  viewer.scrollBy(target.left - frame.left - frame.width / 2, target.top - frame.top - frame.height / 2);
}

/**
 * Brings an element to the middle of the viewer, and of a table that scrolls inside it.
 * Unlike `scrollIntoView`, it leaves the window where it is.
 */
export function scrollWithinViewer(element: Element | null | undefined): void {
  if (!element) return;
  for (let frame = element.parentElement; frame; frame = frame.parentElement)
    if (frame.hasAttribute('data-viewer')) centre(element, frame);
}
