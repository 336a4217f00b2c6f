/** The part of telnetlib that we use. It ships without types. */
declare module 'telnetlib' {
  export type OptionState = 'NO' | 'YES' | 'WANTNO' | 'WANTYES';

  /** All that an option asks of the socket it belongs to. */
  export interface OptionHost {
    readonly localOptions: ReadonlySet<number>;
    readonly remoteOptions: ReadonlySet<number>;
    readonly writer: {
      writeWill(code: number): void;
      writeWont(code: number): void;
      writeDo(code: number): void;
      writeDont(code: number): void;
    };
    emit(event: 'enable' | 'disable', code: number, where: 'LOCAL' | 'REMOTE'): void;
  }

  /** One option's state on both sides, kept by the rules of RFC 1143. */
  export class TelnetOption {
    constructor(socket: OptionHost, code: number);
    /** It is an `EventEmitter`, which makes this table again if anybody listens. */
    protected _events: unknown;
    readonly socket: OptionHost;
    readonly code: number;
    readonly enabledLocal: boolean;
    readonly enabledRemote: boolean;
    us: OptionState;
    him: OptionState;
    handleWill(): void;
    handleWont(): void;
    handleDo(): void;
    handleDont(): void;
    subnegotiation(payload: Uint8Array): void;
  }
}
