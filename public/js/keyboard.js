// iOS lays its keyboard over the page instead of resizing it. `--keyboard` is the covered height.

/** @param {VisualViewport} viewport */
function measure(viewport) {
  // Pinch zoom also shrinks the visual viewport, and covers nothing.
  const covered = viewport.scale > 1.01 ? 0 : innerHeight - viewport.height - viewport.offsetTop;
  document.documentElement.style.setProperty("--keyboard", `${Math.max(0, Math.round(covered))}px`);
}

const focusedField = () => (document.activeElement?.matches("input, textarea, select") ? document.activeElement : null);

/** @param {VisualViewport} viewport */
function revealField(viewport) {
  const field = focusedField();
  if (!field || viewport.scale > 1.01) return;
  const { top, bottom } = field.getBoundingClientRect();
  const hidden = top < viewport.offsetTop || bottom > viewport.offsetTop + viewport.height;
  // "nearest" does nothing for a field that is on the page but behind the keyboard.
  field.scrollIntoView({ block: hidden ? "center" : "nearest" });
}

export function watchKeyboard() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  // A frame later, the layout has made room.
  const reveal = () => requestAnimationFrame(() => revealField(viewport));
  viewport.addEventListener("scroll", () => measure(viewport));
  viewport.addEventListener("resize", () => {
    measure(viewport);
    reveal();
  });
  // Moving between fields under an open keyboard resizes nothing.
  document.addEventListener("focusin", () => {
    if (focusedField() && innerHeight - viewport.height > 1) reveal();
  });
  measure(viewport);
}
