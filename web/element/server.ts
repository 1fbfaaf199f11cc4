// What `headoff/element` is on a server, which has no DOM: the tag is rendered as it is, and comes alive in the browser.
export {};
