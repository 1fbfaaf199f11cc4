/** Such as `1 box` or `1,200 nodes`. */
export function counted(count: number, noun: string): string {
  const plural = /(x|ch)$/.test(noun) ? `${noun}es` : `${noun}s`;
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}
