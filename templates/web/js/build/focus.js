// Keeping the keyboard's place when the control that had the focus moves or goes.

import { $, $$ } from "../dom.js";

const PLACES = ".unit, .group, .line, #army > *, #head";

/** Note where the focus is. The function returned puts it there again, or as near as remains. */
export function holdFocus() {
  const control = document.activeElement;
  const place = control?.closest(PLACES);
  if (!place) return () => {};
  const same = control.dataset.do ? `[data-do="${control.dataset.do}"]` : null;
  const { key } = place.dataset;
  const nearby = [place.nextElementSibling, place.previousElementSibling, place.parentElement.closest(PLACES)];
  return () => {
    if (document.activeElement !== document.body) return;
    const moved = key && $$(PLACES).find((other) => other.dataset.key === key);
    const home = [moved, place, ...nearby].find((element) => element?.isConnected) ?? $("#checks");
    const fallback = home.matches("[tabindex]") ? home : $("button, input", home);
    ((same && $(same, home)) || fallback)?.focus({ preventScroll: home !== moved });
  };
}
