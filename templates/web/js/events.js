// Reading an event file that the user has chosen.

import { withFile } from "./files.js";
import { dismiss, notify } from "./notices.js";
import { ask } from "./server.js";

/** Its `name`, and its `rules` as plain values. Says so if it asks for prices of its own. */
export async function readEvent(file) {
  const event = await ask("event", withFile(file));
  if (event.warning) notify("event", event.warning, { error: true });
  else dismiss("event");
  return event;
}
