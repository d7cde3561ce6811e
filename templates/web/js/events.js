// Reading an event file that the user has chosen.

import { dismiss, notify } from "./notices.js";
import { ask } from "./server.js";

/** Its `name`, and its `rules` as plain values. Says so if it asks for prices of its own. */
export async function readEvent(file) {
  const form = new FormData();
  form.append("file", file);
  const event = await ask("event", form);
  if (event.warning) notify("event", event.warning, { error: true });
  else dismiss("event");
  return event;
}
