import type { Charset } from '../protocol/views.ts';

/** The characters of CP437's bytes 128 to 255, in order. Its pictures below 32 are controls to a terminal. */
export const CP437_UPPER_HALF =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0';

const LACKING: Readonly<Record<Exclude<Charset, 'utf-8'>, RegExp>> = {
  cp437: new RegExp(`[^\\0-\\x7f${CP437_UPPER_HALF}]`, 'gu'),
  // A soft hyphen is drawn by some terminals and not by others.
  'latin-1': /[^\0-\x7f\xa0-\xac\xae-\xff]/gu,
  ascii: /[^\0-\x7f]/gu,
};

/** Puts a stand-in for each character that the set lacks. */
export function replaceLacking(text: string, charset: Charset, standIn: (character: string) => string): string {
  return charset === 'utf-8' ? text : text.replace(LACKING[charset], standIn);
}

/** The fine characters if the set has them all, and otherwise the plain ones. */
export function finest(charset: Charset, fine: string, plain: string): string {
  return charset === 'utf-8' || fine.search(LACKING[charset]) < 0 ? fine : plain;
}

export function hasBoxLines(charset: Charset): boolean {
  return charset === 'utf-8' || charset === 'cp437';
}
