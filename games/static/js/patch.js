// Brings elements into line with a model by changing only what differs, so that the browser lays out and paints only that.

function patchAttributes(element, model) {
  // Markup may not set a style, so any that an element has is a script's to keep.
  for (const name of element.getAttributeNames()) if (name !== "style" && !model.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of model.attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function patchNode(node, model) {
  // What a template holds is not among its children, so it can be neither compared nor patched.
  if (node.nodeName !== model.nodeName || node.nodeName === "TEMPLATE") return node.replaceWith(model);
  if (node.nodeType === Node.ELEMENT_NODE) {
    patchAttributes(node, model);
    patch(node, model);
  } else if (node.data !== model.data) {
    node.data = model.data;
  }
}

/** Children are matched by their place. The model loses those that are new. */
export function patch(parent, model) {
  const [children, models] = [[...parent.childNodes], [...model.childNodes]];
  models.forEach((each, nth) => (children[nth] ? patchNode(children[nth], each) : parent.append(each)));
  for (const child of children.slice(models.length)) child.remove();
}
