// Moving a unit by dragging its picture, with a mouse or a finger. Its drawer does the same by key.

import { $, $$ } from "../dom.js";
import { change, draft } from "./draft.js";
import { groupOf, moveUnit, placeOf } from "./edits.js";

const LEAST_DRAG_PX = 6;
const EDGE_PX = 90;
const SCROLL_PX = 10;

/** The unit, or the foot of a group, that a unit dropped at this height would go before. */
function landingAt(y, unit) {
  const { army } = draft();
  const ally = placeOf(army, unit.dataset.key).group?.ally;
  const fits = (section) => unit.matches(".unknown") || groupOf(army, section.dataset.key)?.ally === ally;
  const landings = $$(".group").filter(fits).flatMap((section) => $$(".unit, .group-foot", section));
  const distance = (element) => Math.abs(element.getBoundingClientRect().top - y);
  return landings.sort((a, b) => distance(a) - distance(b))[0];
}

function drag(start) {
  const handle = start.target.closest(".ranks");
  if (!handle || start.button !== 0) return;
  start.preventDefault();
  const unit = handle.closest(".unit");
  const dragging = new AbortController();
  const { signal } = dragging;
  let y = start.clientY;
  let landing = null;

  function follow() {
    if (!landing && Math.abs(y - start.clientY) < LEAST_DRAG_PX) return;
    unit.classList.add("dragged");
    landing?.classList.remove("drop-before");
    landing = landingAt(y, unit);
    landing?.classList.add("drop-before");
  }

  function scrollAtEdge() {
    if (signal.aborted) return;
    const way = (y > innerHeight - EDGE_PX) - (y < EDGE_PX);
    if (landing && way) {
      scrollBy(0, way * SCROLL_PX);
      follow();
    }
    requestAnimationFrame(scrollAtEdge);
  }

  function end({ type }) {
    dragging.abort();
    unit.classList.remove("dragged");
    landing?.classList.remove("drop-before");
    if (!landing?.isConnected || type !== "pointerup") return;
    const group = landing.closest(".group").dataset.key;
    change((army) => moveUnit(army, unit.dataset.key, group, landing.dataset.key));
  }

  function move({ clientY }) {
    y = clientY;
    follow();
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
  scrollAtEdge();
}

export function connectDragging() {
  $("#army").addEventListener("pointerdown", drag);
}
