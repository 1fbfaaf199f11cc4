// The header's menus are popovers, which came with Safari 17 and Firefox 125.

export const hasPopovers = () => 'popover' in HTMLElement.prototype;

export async function supplyPopovers(root: ShadowRoot): Promise<void> {
  const { apply, injectStyles } = await import('@oddbird/popover-polyfill/fn');
  apply();
  injectStyles(root);
}
