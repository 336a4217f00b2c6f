import { createServer, type Server, type Socket } from 'node:net';
import { plainAddress } from '../../protocol/network.ts';
import type { Log } from '../log.ts';
import type { Certificate, CertificateFiles } from './certificate.ts';
import type { ServerFacts } from './mssp.ts';
import { addressMatcher, readProxyHeader } from './proxy-header.ts';

const SOCKETS = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 60_000 };
const REFUSAL_LOG_MS = 10_000;

/** What an owner chooses about telnet. */
export interface TelnetSettings {
  readonly compression?: boolean;
  /** Addresses and ranges whose connections must begin with a PROXY header. Nobody else's may. */
  readonly proxies?: readonly string[];
  readonly tls?: CertificateFiles & { readonly port: number };
  readonly listing?: ServerFacts;
}

interface Entrance {
  readonly proxies?: readonly string[] | undefined;
  readonly certificate?: Certificate;
  readonly log: Log;
  /** Takes a stream of telnet, and the player's own address. */
  readonly admit: (stream: Socket, address: string) => void;
}

/** Makes the servers of one port. They deal with what comes before telnet: a proxy's header, and then TLS. */
export function telnetServers({ proxies = [], certificate, log, admit }: Entrance): () => Server {
  const isProxy = addressMatcher(proxies);
  let refusalLoggedAt = -Infinity;

  function enter(socket: Socket, address: string): void {
    const stream = certificate?.secure(socket) ?? socket;
    admit(stream, plainAddress(address));
    stream.resume();
  }

  function logRefusal(address: string): void {
    if (performance.now() - refusalLoggedAt < REFUSAL_LOG_MS) return;
    refusalLoggedAt = performance.now();
    log.warn({ address }, 'An address in telnet.proxies sent no valid PROXY header, and was disconnected.');
  }

  return () =>
    createServer(SOCKETS, (socket) => {
      const peer = socket.remoteAddress;
      if (peer === undefined) socket.destroy();
      else if (!isProxy(peer)) enter(socket, peer);
      else {
        readProxyHeader(socket, (header) =>
          header === 'invalid' ? logRefusal(peer) : enter(socket, header.address ?? peer),
        );
      }
    });
}
