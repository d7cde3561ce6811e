// The form that starts a game: who plays, and with which armies.

import { $, element } from "./dom.js";
import { allArmies, loadArmy } from "./store.js";
import { say } from "./strings.js";

const form = $("#start");
const fields = form.elements;
let records = new Map();

const titleOf = ({ army }) => army.name || army.list || "?";

function showOpponent() {
  const chosen = records.get(fields.opponent.value);
  $("#unlisted").hidden = $("#unlisted").disabled = Boolean(chosen);
  // A name that was typed stays; one that came with an army goes with it.
  if (fields.b.value === fields.b.defaultValue) {
    fields.b.value = fields.b.defaultValue = chosen?.army.player ?? "";
  }
}

fields.opponent.addEventListener("change", showOpponent);

/** Fill the form for a stored army. False if there is no such army. */
export function prepareStart(id) {
  records = new Map(allArmies().filter((each) => each.record).map((each) => [each.id, each.record]));
  const own = records.get(id);
  if (!own) return false;
  $("#own-army").textContent = titleOf(own);
  fields.a.value ||= own.army.player ?? "";
  const options = [...records].map(([value, record]) => element("option", { value }, titleOf(record)));
  fields.opponent.replaceChildren(fields.opponent.options[0], ...options);
  showOpponent();
  return true;
}

/** A copy of a stored army as it is now, so that nothing in the game can reach the army. */
function sideOf(id, player) {
  const record = loadArmy(id)?.record;
  if (!record) throw new Error(say("play-browser.gone"));
  return { player, army: record.army, event: record.event ?? null };
}

export function chosenSides(id) {
  const { a, b, opponent, groups, defences } = fields;
  const unlisted = { groups: groups.valueAsNumber, defence_points: defences.valueAsNumber };
  return {
    a: sideOf(id, a.value),
    b: opponent.value ? sideOf(opponent.value, b.value) : { player: b.value, unlisted },
  };
}
