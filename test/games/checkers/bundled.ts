import { build } from 'vite';

/**
 * The test runner turns each use of an import into a lookup, which slows the move generator many times over.
 * As one bundle it runs as it does in the server.
 */
export async function bundled(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: entry, write: false },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}
