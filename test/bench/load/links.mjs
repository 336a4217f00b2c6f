// The two ways in. They decode nothing that they need not, as the load shares its cores with the server.
import { connect } from 'node:net';
import { WebSocket } from 'ws';

const HOST = '127.0.0.1';
const buffer = Buffer.allocUnsafe(1 << 16);

/** It answers no negotiation, so replies end in IAC GA. */
export const TELNET = {
  replyEnd: '\xff\xf9',
  open({ telnetPort }, { received, closed }) {
    const onread = { buffer, callback: (size) => void received(buffer.toString('latin1', 0, size)) };
    const socket = connect({ host: HOST, port: telnetPort, noDelay: true, onread });
    socket.on('error', () => {}).on('close', closed);
    return { send: (line) => socket.write(`${line}\r\n`, 'latin1'), close: () => socket.destroy() };
  },
};

export const webLink = (panels) => ({
  replyEnd: '"type":"prompt"',
  open({ webPort }, { received, closed }) {
    const socket = new WebSocket(`ws://${HOST}:${webPort}/ws`, { skipUTF8Validation: true });
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', version: 1, panels })));
    socket.on('message', (data) => Buffer.isBuffer(data) && received(data.toString('latin1')));
    socket.on('error', () => {}).on('close', closed);
    return { send: (text) => socket.send(JSON.stringify({ type: 'line', text })), close: () => socket.terminate() };
  },
});
