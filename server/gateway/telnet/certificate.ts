import { readFileSync, statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { createSecureContext, TLSSocket, type SecureContext } from 'node:tls';
import { codeOf } from '../../protocol/errors.ts';
import { StartupError } from '../errors.ts';
import type { Log } from '../log.ts';

export interface CertificateFiles {
  readonly certificate: string;
  readonly key: string;
}

function read(file: string, setting: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new StartupError(`Cannot read ${file}, which ${setting} names (${codeOf(error)}).`);
  }
}

function load({ certificate, key }: CertificateFiles): SecureContext {
  const pair = { cert: read(certificate, 'tls.certificate'), key: read(key, 'tls.key') };
  try {
    return createSecureContext(pair);
  } catch (error) {
    throw new StartupError(
      `${certificate} and ${key} must be a certificate and its key, in PEM and with no passphrase (${codeOf(error)}).`,
    );
  }
}

/** The server's certificate. A renewed one is taken up without a restart. */
export class Certificate {
  readonly #files: CertificateFiles;
  readonly #log: Log;
  readonly #handshakeMs: number;
  #context: SecureContext;
  #loadedVersion: string;

  /** Throws a `StartupError` if the files will not do. */
  constructor(files: CertificateFiles, log: Log, handshakeSeconds: number) {
    this.#handshakeMs = handshakeSeconds * 1000;
    this.#files = files;
    this.#log = log;
    this.#loadedVersion = this.#version();
    this.#context = load(files);
  }

  /** What is written before the handshake ends waits for it. */
  secure(socket: Socket): TLSSocket {
    this.#renew();
    const secured = new TLSSocket(socket, { isServer: true, secureContext: this.#context });
    const timer = setTimeout(() => secured.destroy(), this.#handshakeMs).unref();
    return secured.once('secure', () => clearTimeout(timer)).once('close', () => clearTimeout(timer));
  }

  #renew(): void {
    const version = this.#version();
    if (version === this.#loadedVersion) return;
    this.#loadedVersion = version;
    try {
      this.#context = load(this.#files);
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      this.#log.warn({ reason: error.message }, 'The certificate has changed, but the old one stays in use.');
    }
  }

  #version(): string {
    try {
      return [this.#files.certificate, this.#files.key].map((file) => statSync(file).ctimeMs).join();
    } catch (error) {
      return codeOf(error);
    }
  }
}
