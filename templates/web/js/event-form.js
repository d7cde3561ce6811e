// The organiser's form of an event's rules. Each field is named by its keys, as "leaders.max".

import { $, $$ } from "./dom.js";
import { readEvent } from "./events.js";
import { onChosen } from "./files.js";
import { attempt, dismiss, notify } from "./notices.js";
import { latestOnly } from "./server.js";
import { StorageError, withStorage } from "./store.js";

const KEY = "musterroll.event";
const FORMAT = 1;
const form = $("#rules");
const known = $("#known-event");
const askLatest = latestOnly();
/** What was loaded. Its name may be in two languages, and the form shows only one. */
let loaded = {};

function fields() {
  const data = new FormData(form);
  return { ...Object.fromEntries(data), lists: data.getAll("lists") };
}

function rules() {
  const { lists, banned, ...typed } = fields();
  const values = {};
  for (const [name, text] of Object.entries(typed).filter(([, text]) => text.trim())) {
    const keys = name.split(".");
    keys.slice(0, -1).reduce((holder, key) => (holder[key] ??= {}), values)[keys.at(-1)] = text;
  }
  if (lists.length) values.lists = lists;
  values.banned = banned.split(/[,;]/).filter((word) => word.trim());
  if (loaded.rules?.data) values.data = loaded.rules.data;
  if (loaded.rules && typed.name === loaded.name) Object.assign(values, { name: loaded.rules.name, aliases: loaded.rules.aliases });
  return values;
}

/** The event as the server takes it. "*" is the one that the server was started with. */
export function chosenEvent() {
  if (known.value === "*") return null;
  return known.value ? { id: known.value } : { rules: rules() };
}

function showCounts() {
  const count = (number) => (number ? `(${number})` : "");
  $("#lists-count").textContent = count(fields().lists.length);
  $("#rules-count").textContent = count($$("#more-rules input").filter((input) => input.value.trim()).length);
}

function fill(event) {
  loaded = event;
  for (const input of $$("input", form)) {
    const values = [event.fields[input.name] ?? []].flat();
    if (input.type === "checkbox") input.checked = values.includes(input.value);
    else input.value = values.join(", ");
  }
  $("#own-data span").textContent = event.warning ?? "";
  $("#own-data").hidden = !event.warning;
  showCounts();
}

function remember() {
  const draft = { format: FORMAT, known: known.value, event: { ...loaded, fields: fields() } };
  try {
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(draft)));
  } catch (error) {
    notify("storage", error.message, { error: true });
  }
}

/** The form as it was last left, if that can still be used. */
function recall() {
  try {
    const draft = JSON.parse(withStorage((storage) => storage.getItem(KEY)));
    if (draft?.format !== FORMAT || !draft.event?.fields) return;
    known.value = [...known.options].some(({ value }) => value === draft.known) ? draft.known : "";
    fill(draft.event);
  } catch (error) {
    if (!(error instanceof StorageError || error instanceof SyntaxError)) throw error;
  }
}

/** Call `changed()` whenever the rules are different. */
export function connectEventForm(changed) {
  const settle = () => {
    showCounts();
    remember();
    changed();
  };
  async function takeKnown() {
    try {
      const event = known.value && (await askLatest("event-rules", { event: chosenEvent() }));
      if (event && known.value) fill(event);
      if (!known.value) fill({ fields: fields() }); // the same rules, now with nothing behind them
      settle();
    } catch (error) {
      notify("failure", error.message, { error: true });
    }
  }
  known.addEventListener("change", takeKnown);
  form.addEventListener("input", () => (known.value = ""));
  form.addEventListener("change", settle);
  onChosen($("#load-event"), ([file]) =>
    attempt($("#load-event"), async () => {
      fill(await readEvent(file));
      dismiss("event"); // this page has a lasting place for it
      known.value = "";
      settle();
    }),
  );
  if (known.value !== "*") recall();
  if (known.value) takeKnown();
}
