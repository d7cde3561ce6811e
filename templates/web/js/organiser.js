// The organiser's page. The entries stay in this tab, and go to the server with each question.

import { $, element, onPress } from "./dom.js";
import { chosenEvent, connectEventForm } from "./event-form.js";
import { download, onFiles } from "./files.js";
import { attempt, notify } from "./notices.js";
import { patch } from "./patch.js";
import { ask } from "./server.js";
import { say } from "./strings.js";

const MEGABYTE = 1024 * 1024;
const mostBytes = Number($("#drop").dataset.mostBytes);
const tally = $("#tally");
let entries = [];
let isChecking = false;
let isOutdated = false;

function request() {
  const form = new FormData($("#extras"));
  form.append("sent", JSON.stringify({ event: chosenEvent(), paper: $("#pack select").value }));
  for (const file of entries) form.append("entries", file);
  return form;
}

function show(text, html = "", className = "") {
  Object.assign(tally, { textContent: text, className });
  patch($("#results"), html);
  $("#pack").hidden = !html;
}

/** One check at a time, since a large field takes a while; changes meanwhile get one more. */
async function check() {
  isOutdated = true;
  if (isChecking) return;
  isChecking = true;
  $("#results").classList.add("outdated");
  while (isOutdated) {
    isOutdated = false;
    let outcome = [tally.dataset.waiting];
    if (entries.length) {
      Object.assign(tally, { textContent: tally.dataset.checking, className: "" });
      outcome = await ask("desk", request()).then(
        (answer) => [answer.tally, answer.html],
        (error) => [error.message, "", "finding error"],
      );
    }
    if (!isOutdated) show(...outcome);
  }
  $("#results").classList.remove("outdated");
  isChecking = false;
}

function setEntries(files) {
  entries = files;
  const rows = files.map((file) => {
    const onclick = () => {
      setEntries(entries.filter((other) => other !== file));
      $(entries.length ? "#files summary" : "#drop button").focus();
    };
    const ariaLabel = say("browser.take-out", { name: file.name });
    return element("li", {}, file.name, element("button", { type: "button", className: "tool", ariaLabel, onclick }, "✕"));
  });
  $("#files ul").replaceChildren(...rows);
  $("#files summary span").textContent = `(${files.length})`;
  $("#files").hidden = !files.length;
  check();
}

async function isSame(one, other) {
  if (one.name !== other.name || one.size !== other.size) return false;
  const [a, b] = await Promise.all([one, other].map(async (file) => new Uint8Array(await file.arrayBuffer())));
  return a.every((byte, at) => byte === b[at]);
}

/** Two files of one name are both kept, unless they are the same file dropped again. */
async function add(files) {
  if ([...entries, ...files].reduce((sum, file) => sum + file.size, 0) > mostBytes) {
    throw new Error(say("browser.too-many-bytes", { megabytes: mostBytes / MEGABYTE }));
  }
  const fresh = [];
  for (const file of files) {
    // A copy, since a browser refuses to send a file that has changed on disk since it was chosen.
    const copy = new File([await file.arrayBuffer()], file.name);
    const namesakes = entries.filter((other) => other.name === file.name);
    if (!(await Promise.all(namesakes.map((other) => isSame(copy, other)))).includes(true)) fresh.push(copy);
  }
  setEntries([...entries, ...fresh]);
}

connectEventForm(check);
addEventListener("beforeunload", (leaving) => entries.length && leaving.preventDefault());
onFiles($("#drop"), (files) => add(files).catch((error) => notify("failure", error.message, { error: true })));
$("#extras").addEventListener("change", check);
$("#pack").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(event.submitter, () => download("pack", request()));
});
onPress(document, {
  saveEvent: (button) => attempt(button, () => download("event-file", { event: chosenEvent() })),
  forgetAll() {
    setEntries([]);
    $("#drop button").focus();
  },
});
