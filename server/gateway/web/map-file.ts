import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ChartedArea } from '../../protocol/panels.ts';
import { mmpMap } from '../gmcp/map.ts';
import type { PageFile } from './page-files.ts';

/** Anybody may fetch the map, so the world is asked for it no more often than this. */
const FRESH_MS = 5000;

export type Charting = () => Promise<readonly ChartedArea[] | undefined>;

/** The map that GMCP's `Client.Map` points to. It is made only when somebody asks. */
export class MapFile {
  readonly #chart: Charting;
  #file: Promise<PageFile | undefined> | undefined;

  constructor(chart: Charting) {
    this.#chart = chart;
  }

  /** Undefined if the world did not answer. */
  get(): Promise<PageFile | undefined> {
    return (this.#file ??= this.#make().finally(() => setTimeout(() => (this.#file = undefined), FRESH_MS).unref()));
  }

  async #make(): Promise<PageFile | undefined> {
    const areas = await this.#chart();
    if (!areas) return undefined;
    const body = Buffer.from(mmpMap(areas));
    const tag = `W/"${createHash('sha256').update(body).digest('base64url')}"`;
    return { type: 'application/xml; charset=utf-8', tag, body, gzipped: await promisify(gzip)(body) };
  }
}
