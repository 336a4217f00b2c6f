import { z } from 'zod';
import { setting, switchSetting, valueOf, type Setting, type SettingValues } from '../../engine/settings.ts';
import { isAddressRange } from '../../gateway/telnet/proxy-header.ts';
import type { TelnetSettings } from '../../gateway/telnet/servers.ts';
import { Failure, WRONG_USAGE } from '../failure.ts';

const compression = switchSetting('telnet.compression', 'off');

export function proxiesSetting(key: string): Setting<string[]> {
  return setting(
    key,
    'a list of addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8',
    z
      .preprocess(
        (value) => (typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value),
        z.array(z.string().refine(isAddressRange)),
      )
      .default([]),
  );
}

const proxies = proxiesSetting('telnet.proxies');

const tlsPort = setting('tls.port', 'a port from 0 to 65535', z.int().min(0).max(65_535).optional());
const tlsCertificate = setting('tls.certificate', 'the path of a PEM file', z.string().min(1).optional());
const tlsKey = setting('tls.key', 'the path of a PEM file', z.string().min(1).optional());

/** By MSSP's name for each. */
const LISTING = ['NAME', 'HOSTNAME', 'PORT', 'WEBSITE', 'CONTACT', 'LANGUAGE', 'GENRE'].map((name) => ({
  name,
  chosen: setting(
    `listing.${name.toLowerCase()}`,
    'text of up to 200 characters',
    z.union([z.string().min(1).max(200), z.int()]).optional(),
  ),
}));

export const telnetSettings: readonly Setting[] = [
  compression,
  proxies,
  tlsPort,
  tlsCertificate,
  tlsKey,
  ...LISTING.map(({ chosen }) => chosen),
];

function tlsOf(values: SettingValues): TelnetSettings['tls'] {
  const [port, certificate, key] = [valueOf(tlsPort, values), valueOf(tlsCertificate, values), valueOf(tlsKey, values)];
  if (port !== undefined && certificate !== undefined && key !== undefined) return { port, certificate, key };
  if ((port ?? certificate ?? key) === undefined) return undefined;
  throw new Failure('A TLS port needs all three of tls.port, tls.certificate and tls.key.', WRONG_USAGE);
}

export function telnetSettingsOf(values: SettingValues): TelnetSettings {
  const listed = LISTING.map(({ name, chosen }) => [name, valueOf(chosen, values)] as const);
  return {
    compression: valueOf(compression, values),
    proxies: valueOf(proxies, values),
    tls: tlsOf(values),
    listing: Object.fromEntries(listed.filter(([, value]) => value !== undefined)),
  };
}
