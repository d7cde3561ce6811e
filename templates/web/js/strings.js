// The sentences that scripts need, which the server puts in the page in its language.

const sentences = JSON.parse(document.body.dataset.strings);

/** The sentence with this full key, such as "browser.undo", with each {name} filled in. */
export function say(key, values = {}) {
  return sentences[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
