// Play mode. A tap is stored as a move before anything else happens; the server then replays
// the moves and answers with the screen.

import { $, $$, onPress } from "./dom.js";
import { saveFile } from "./files.js";
import { attempt, dismiss, notify } from "./notices.js";
import { patch } from "./patch.js";
import { chosenSides, prepareStart } from "./play-start.js";
import { loadGame, newGame, saveGame, watchGame } from "./play-store.js";
import { ask, PATIENCE_MS } from "./server.js";
import { say } from "./strings.js";

const RETRY_MS = 4000;

const id = new URLSearchParams(location.search).get("army");
const sheet = $("#unit");
const shown = { side: "a" };

let game = null;
let hasStored = false; // a game that a new one would replace, be it readable or not
let isUnsaved = false;
let idle = []; // the positions of moves that changed nothing
let phase = null;
let isBehind = false; // something has changed since the last request
let asking = null;
let retry;

function showOnly(name) {
  for (const part of ["no-army", "start", "game"]) $(`#${part}`).hidden = part !== name;
  $("#new-game").hidden = name !== "game";
}

function keepingFocus(change) {
  const focused = document.activeElement;
  const heir = focused.dataset.then ?? "onward";
  change();
  if (!focused.isConnected) $(`#${heir}`)?.focus({ preventScroll: true });
}

function draw(answer) {
  keepingFocus(() => {
    patch($("#game"), answer.screen);
    if (answer.unit) patch($("#unit-body"), answer.unit);
  });
  if (answer.unit && !sheet.open) {
    sheet.showModal();
    $("#sheet-shooting").focus();
  }
  if (!answer.unit && sheet.open) sheet.close();
  if ($("#said").textContent !== answer.said) $("#said").textContent = answer.said;
  if (phase && phase !== answer.phase) scrollTo(0, 0);
  phase = answer.phase;
}

async function askAndDraw() {
  const view = JSON.stringify(shown);
  try {
    const answer = await ask("play", { ...game, shown }, AbortSignal.timeout(PATIENCE_MS));
    dismiss("server");
    if (view === JSON.stringify(shown)) draw(answer);
    else isBehind = true;
    if (!isBehind) idle = answer.idle;
  } catch (error) {
    const mayPass = error.status === 0 || error.status >= 500;
    if (mayPass) retry = setTimeout(refresh, RETRY_MS);
    notify("server", mayPass ? say("play-browser.waiting") : error.message, { error: true });
  }
}

async function catchUp() {
  while (isBehind && game) {
    isBehind = false;
    clearTimeout(retry);
    await askAndDraw();
  }
}

/** One request at a time, so that replies come in order; taps made meanwhile share the next. */
function refresh() {
  isBehind = true;
  asking ??= catchUp().finally(() => (asking = null));
  return asking;
}

function save() {
  try {
    saveGame(id, game);
    isUnsaved = false;
    dismiss("storage");
  } catch {
    // Once: the warning would otherwise come back at every tap.
    if (!isUnsaved) notify("storage", say("play-browser.unsaved"), { error: true });
    isUnsaved = true;
  }
}

function play(move) {
  game.moves.push(move);
  save();
  refresh();
}

function undo() {
  // Taps that changed nothing go with the move before them.
  while (idle.includes(game.moves.length - 1)) game.moves.pop();
  game.moves.pop();
  idle = idle.filter((at) => at < game.moves.length);
  save();
  refresh();
}

function look(change) {
  Object.assign(shown, change);
  refresh();
}

/** Roll for each player who has not typed a total. */
function roll({ form }) {
  const die = () => 1 + Math.floor(Math.random() * form.dataset.sides);
  for (const input of $$("input", form).filter((each) => !each.value)) {
    input.value = Array.from({ length: form.dataset.count }, die).reduce((sum, n) => sum + n);
  }
  form.requestSubmit();
}

function offerStart() {
  showOnly(prepareStart(id) ? "start" : "no-army");
  $("#replaces").hidden = !hasStored;
  $("#resume").hidden = !game;
}

function resume() {
  showOnly("game");
  return refresh();
}

async function start() {
  const fresh = newGame(chosenSides(id));
  await ask("play", fresh); // an army that cannot be played must not replace a game
  [game, hasStored, idle] = [fresh, true, []];
  dismiss("stored");
  save();
  await resume();
  $("#phase")?.focus();
}

function reportStored({ raw, problem }) {
  const download = () => saveFile(new Blob([raw]), "musterroll-game.json");
  const actions = { [say("play-browser.download")]: download };
  notify("stored", say(`play-browser.${problem}`), { error: true, actions });
}

function load() {
  try {
    const stored = loadGame(id);
    [game, hasStored, idle] = [stored?.game ?? null, Boolean(stored), []];
    if (stored?.problem) reportStored(stored);
    if (game) resume();
    else offerStart();
  } catch (error) {
    notify("storage", error.message, { error: true });
  }
}

onPress($("main"), {
  move: (button) => play(JSON.parse(button.dataset.move)),
  side: ({ dataset }) => look({ side: dataset.side }),
  unit: ({ dataset }) => look({ side: dataset.side, unit: Number(dataset.unit) }),
  newGame: (button) =>
    attempt(button, () => {
      offerStart();
      $("#own-army").focus();
    }),
  resume: () => resume().then(() => $("#new-game").focus()),
  undo,
  roll,
});

$("main").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.id === "start") return attempt($("#start-game"), start);
  const { a, b } = form.elements;
  play({ do: "roll", a: a.valueAsNumber, b: b.valueAsNumber });
  form.reset();
});

$("#game").addEventListener("input", ({ target }) => {
  if (target.id !== "cover-dice") return;
  look({ cover: target.value && target.validity.valid ? target.valueAsNumber : null });
});

// The "close" event comes a moment late, and a reply in between would open the sheet again.
new MutationObserver(() => sheet.open || delete shown.unit).observe(sheet, { attributes: true });
sheet.addEventListener("click", ({ target, clientY }) => {
  if (target === sheet && clientY < sheet.getBoundingClientRect().top) sheet.close();
});

addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
watchGame(id, () => isUnsaved || load());
load();
