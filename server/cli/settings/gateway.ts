import { z } from 'zod';
import { setting, valueOf, wholeNumberSetting, type Setting, type SettingValues } from '../../engine/settings.ts';
import type { Limits } from '../../gateway/limits.ts';
import { proxiesSetting, telnetSettings } from './telnet.ts';

const MILLION = 1_000_000;
const KIB = 1024;
const MIB = 1024 * KIB;

const limit = {
  connections: wholeNumberSetting('limits.connections', { min: 1, max: 1000 * MILLION, usual: 2000 }),
  connectionsPerAddress: wholeNumberSetting('limits.connectionsPerAddress', {
    min: 1,
    max: 1000 * MILLION,
    usual: 100,
  }),
  commandsPerSecond: wholeNumberSetting('limits.commandsPerSecond', { min: 1, max: 1000 * MILLION, usual: 20 }),
  queuedLines: wholeNumberSetting('limits.queuedLines', { min: 1, max: 10_000, usual: 200 }),
  lineLength: wholeNumberSetting('limits.lineLength', { min: 80, max: 16_384, usual: 2000 }),
  outputBacklog: wholeNumberSetting('limits.outputBacklog', { min: 16_384, max: 1000 * MILLION, usual: MILLION }),
  loginSeconds: wholeNumberSetting('limits.loginSeconds', { min: 0, max: 86_400, usual: 600 }),
  idleMinutes: wholeNumberSetting('limits.idleMinutes', { min: 0, max: MILLION, usual: 120 }),
  handshakeSeconds: wholeNumberSetting('limits.handshakeSeconds', { min: 1, max: 3600, usual: 20 }),
  requestSeconds: wholeNumberSetting('limits.requestSeconds', { min: 1, max: 3600, usual: 120 }),
  headerBytes: wholeNumberSetting('limits.headerBytes', { min: 2 * KIB, max: MIB, usual: 16 * KIB }),
  uploadBytes: wholeNumberSetting('limits.uploadBytes', { min: 4 * KIB, max: 64 * MIB, usual: 4 * MIB }),
  // By default there is room for the longest line that can be allowed, and for a careless paste to be refused politely.
  messageBytes: wholeNumberSetting('limits.messageBytes', { min: 4 * KIB, max: MIB, usual: 128 * KIB }),
} satisfies Record<keyof Limits, Setting<number>>;

export const hangSetting = wholeNumberSetting('world.hangSeconds', { min: 2, max: 86_400, usual: 20 });

export const logLevelSetting = setting(
  'log.level',
  'debug, info, warn or error',
  z.enum(['debug', 'info', 'warn', 'error']).default('info'),
);

export const originsSetting = setting(
  'web.origins',
  'a list of addresses such as https://mud.example.org',
  z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : value),
      z.array(z.url({ protocol: /^https?$/ }).transform((address) => new URL(address).origin)),
    )
    .default([]),
);

export const webUrlSetting = setting(
  'web.url',
  'an address such as https://mud.example.org',
  z
    .url({ protocol: /^https?$/ })
    .transform((address) => new URL(address))
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/$/, ''))
    .optional(),
);

export const webProxiesSetting = proxiesSetting('web.proxies');

export const mapSetting = setting('web.map', 'public or hidden', z.enum(['public', 'hidden']).default('public'));

export const metricsTokenSetting = setting(
  'metrics.token',
  'a secret of 16 or more letters, digits or signs, with no spaces',
  z
    .string()
    .regex(/^[!-~]{16,1000}$/)
    .optional(),
);

export const gatewaySettings: readonly Setting[] = [
  ...Object.values(limit),
  hangSetting,
  logLevelSetting,
  originsSetting,
  webUrlSetting,
  webProxiesSetting,
  mapSetting,
  metricsTokenSetting,
  ...telnetSettings,
];

export function limitsOf(values: SettingValues): Limits {
  return {
    connections: valueOf(limit.connections, values),
    connectionsPerAddress: valueOf(limit.connectionsPerAddress, values),
    commandsPerSecond: valueOf(limit.commandsPerSecond, values),
    queuedLines: valueOf(limit.queuedLines, values),
    lineLength: valueOf(limit.lineLength, values),
    outputBacklog: valueOf(limit.outputBacklog, values),
    loginSeconds: valueOf(limit.loginSeconds, values),
    idleMinutes: valueOf(limit.idleMinutes, values),
    handshakeSeconds: valueOf(limit.handshakeSeconds, values),
    requestSeconds: valueOf(limit.requestSeconds, values),
    headerBytes: valueOf(limit.headerBytes, values),
    uploadBytes: valueOf(limit.uploadBytes, values),
    messageBytes: valueOf(limit.messageBytes, values),
  };
}
