// Making part of the page match new HTML while keeping its elements, and so its focus, scroll
// and half-typed text. Children are paired by `data-key` or `id`, and otherwise by order.
// A field marked `data-unsent` keeps what was typed in it even without the focus.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

const keyOf = (node) => node.dataset?.key ?? (node.id || undefined);

function patchAttributes(old, next) {
  for (const { name } of [...old.attributes]) {
    const isUsers = name === "aria-busy" || (name === "open" && old.tagName === "DETAILS");
    if (!next.hasAttribute(name) && !isUsers) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patchInput(old, next) {
  const typed = old.value;
  const isBeingTyped = (old === document.activeElement || "unsent" in old.dataset) && typed.trim() !== old.defaultValue;
  const isSame = old === document.activeElement && typed.trim() === next.defaultValue;
  patchAttributes(old, next);
  const wanted = isBeingTyped || isSame ? typed : next.defaultValue;
  if (old.value !== wanted) old.value = wanted;
  old.checked = next.checked;
}

function patchNode(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
  } else if (old.tagName === "INPUT") {
    patchInput(old, next);
  } else if (old.tagName === "SELECT") {
    const { value } = next;
    patchElement(old, next);
    old.value = value;
  } else if (!old.isEqualNode(next) || hasStrayValue(old)) {
    patchElement(old, next);
  }
}

/** What was typed or picked is not in the markup, so equal markup does not prove it right. */
function hasStrayValue(root) {
  for (const input of root.getElementsByTagName("input")) {
    if (input.value !== input.defaultValue) return true;
  }
  return [...root.getElementsByTagName("select")].some(({ options, selectedIndex }) => {
    return selectedIndex !== Math.max(0, [...options].findIndex((option) => option.defaultSelected));
  });
}

const unpacked = new WeakMap();

/** An element marked `data-packed` has its HTML in a comment, parsed only when it has changed. */
function unpack(element, html) {
  if (unpacked.get(element) !== html || hasStrayValue(element)) patch(element, html);
  unpacked.set(element, html);
}

function unpackAll(node) {
  for (const element of node.querySelectorAll ? [node, ...node.querySelectorAll("[data-packed]")] : []) {
    if ("packed" in element.dataset) unpack(element, element.firstChild.data);
  }
  return node;
}

export function patchElement(old, next) {
  patchAttributes(old, next);
  if ("packed" in next.dataset) return unpack(old, next.firstChild.data);
  unpacked.delete(old);
  patchChildren(old, next);
}

/** Make the children of `parent` match those of `wanted`, an element or a fragment. */
export function patchChildren(parent, wanted) {
  const keyed = new Map();
  const unkeyed = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    if (key !== undefined) keyed.set(key, child);
    else if (unkeyed.has(child.nodeName)) unkeyed.get(child.nodeName).push(child);
    else unkeyed.set(child.nodeName, [child]);
  }
  const children = [...wanted.childNodes].map((next) => {
    const key = keyOf(next);
    const old = key === undefined ? unkeyed.get(next.nodeName)?.shift() : keyed.get(key);
    if (old?.nodeName !== next.nodeName) return unpackAll(next);
    patchNode(old, next);
    return old;
  });
  const kept = new Set(children);
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();

  // Moving an element takes the focus from it, so its neighbours move around it instead.
  let place = parent.firstChild;
  for (const child of children) {
    if (child === place || (child.parentNode === parent && child.contains(document.activeElement))) {
      place = child.nextSibling;
    } else {
      parent.insertBefore(child, place);
    }
  }
}

export function patch(parent, html) {
  patchChildren(parent, parse(html));
}
