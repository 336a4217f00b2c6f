import type { Panel } from '../../protocol/panels.ts';
import type { Prompt } from '../../protocol/views.ts';
import type { ConnectionListener, SharedView } from '../connection.ts';
import type { SlowLane } from '../slow-lane.ts';
import type { ServerFacts } from './mssp.ts';

/** Carries GMCP messages, each as `Package.Message <JSON>`, and knows nothing of what they mean. */
export interface GmcpCarrier {
  /**
   * Takes its place among the text, before the next prompt mark, and leaves with the next flush. What is sent from
   * within `receive` leaves at once. Does nothing once the client has switched GMCP off.
   */
  send(message: string): void;
}

/** Gives GMCP its meaning for one client. It hears of a view before the text does. */
export interface GmcpHandler {
  receive(message: string): void;
  show?(view: SharedView): void;
  prompt?(prompt: Prompt): void;
  panel?(panel: Panel): void;
  /** Also called at the start, if the player is in already. */
  loggedIn?(name: string, token: string | undefined): void;
  /** The last chance to send. */
  closing?(how: 'final' | 'retry'): void;
  /** The client has switched GMCP off, and this handler will not be called again. */
  switchedOff?(): void;
}

/** What a telnet connection may offer beyond text. An option whose part is left out is not offered. */
export interface TelnetSetup {
  /** The player's address, where the stream is no socket or comes from a proxy. */
  readonly address?: string;
  /** Where pastes wait their turn. Without one, all input is read as it comes. */
  readonly slowLane?: SlowLane;
  /** Offers MCCP2. */
  readonly compression?: boolean | undefined;
  /** Called when a crawler asks, by MSSP. */
  readonly facts?: () => ServerFacts;
  /** Called when the client agrees to GMCP. */
  readonly gmcp?: (carrier: GmcpCarrier, listener: ConnectionListener) => GmcpHandler;
}
