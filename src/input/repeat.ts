/** "10000 x 98" is the amount 10000, 98 times. "0x10" is left whole, since it may be hexadecimal. */
export function splitRepeat(text: string): { amount: string; times: number } {
  const repeat = /^0x/i.test(text) ? null : /[x×]\s*(\d{1,3}(?:[,_]\d{3})+|\d+)$/i.exec(text.trim());
  if (repeat === null || repeat.index === 0) return { amount: text, times: 1 };
  return { amount: text.trim().slice(0, repeat.index).trim(), times: Number(repeat[1].replace(/\D/g, "")) };
}
