import { basename, parse } from 'node:path';

const NEVER_AN_AREA = [
  /^[.#]|^~\$/, // Hidden files, and editors' locks.
  /(~|\.(bak|backup|old|orig|rej|save|sw[a-p]|tmp|lock|log)\d*)$/i,
  /^(readme|licen[cs]e|copying|changelog)(\.|$)/i,
  /^mudwright\.ya?ml$/i,
  /^(node_modules|__MACOSX|backups?)$/i,
];

export function areaIdOfFile(name: string): string {
  return parse(name).name.normalize().toLowerCase();
}

/** A file or subfolder that is passed over unread, since a backup or a README can look just like an area. */
export function isNeverAnArea(name: string): boolean {
  return NEVER_AN_AREA.some((pattern) => pattern.test(basename(name)));
}

export function isAreaList(name: string): boolean {
  return basename(name).toLowerCase() === 'area.lst';
}

export function isNamedAsYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isNamedAsRom(name: string): boolean {
  return /\.are$/i.test(name);
}
