// The armies kept in this browser (docs/builder.md has the format). Each has a key of its own,
// so that tabs working on different armies never write over each other.

import { say } from "./strings.js";

export const FORMAT = 1;
const PREFIX = "musterroll.army.";
const REVISIONS_KEPT = 20;

/** `message` is ready to show. */
export class StorageError extends Error {}

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Use the browser's storage, turning its refusals into StorageErrors. */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const cause = error.name === "QuotaExceededError" ? "full" : "blocked";
    throw new StorageError(say(`browser.storage.${cause}`));
  }
}

const isMapping = (value) => value?.constructor === Object;
const isListOf = (value, isItem) => value == null || (Array.isArray(value) && value.every(isItem));

function isArmy(army) {
  const isGroup = (group) => isMapping(group) && isListOf(group.units, isMapping);
  return isMapping(army) && isListOf(army.groups, isGroup) && isListOf(army.defences, isMapping);
}

/** `{id, raw}` with either `record`, or a `problem` that is "damaged" or "newer". */
export function interpret(id, raw) {
  let record;
  try {
    record = JSON.parse(raw);
  } catch {
    return { id, raw, problem: "damaged" };
  }
  if (record?.format > FORMAT) return { id, raw, problem: "newer" };
  const isSound = record?.format === FORMAT && isArmy(record.army);
  return isSound ? { id, raw, record } : { id, raw, problem: "damaged" };
}

/** One stored army as `interpret` gives it, or null if there is none with this id. */
export function loadArmy(id) {
  const raw = withStorage((storage) => storage.getItem(PREFIX + id));
  return raw === null ? null : interpret(id, raw);
}

/** Every stored army, the last changed first. */
export function allArmies() {
  const keys = withStorage((storage) => Object.keys(storage));
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const changed = (stored) => String(stored.record?.saved ?? "");
  return ids.map(loadArmy).filter(Boolean).sort((a, b) => changed(b).localeCompare(changed(a)));
}

/** Equal for two records of the same army and event, whenever they were saved. */
export const contentOf = ({ army, event }) => JSON.stringify([army, event ?? null]);

export const revisionsOf = (record) => (Array.isArray(record?.revisions) ? record.revisions : []);

export function putRaw(id, raw) {
  withStorage((storage) => storage.setItem(PREFIX + id, raw));
}

/** Store `{army, event, prices}` as a new revision, and return it as `loadArmy` would. */
export function saveArmy(id, values) {
  const revisions = [...revisionsOf(values), newId()].slice(-REVISIONS_KEPT);
  const record = { ...values, format: FORMAT, saved: new Date().toISOString(), revisions };
  const raw = JSON.stringify(record);
  putRaw(id, raw);
  return { id, raw, record };
}

/** Store a further army, and return its id. */
export function addArmy(values) {
  return saveArmy(newId(), { ...values, revisions: [] }).id;
}

export function deleteArmy(id) {
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

/** Call `changed()` when another tab may have changed an army, or this page comes back. */
export function watchArmies(changed) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && changed());
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}
