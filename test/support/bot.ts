import { onTestFinished } from 'vitest';
import { Bot, type BotOptions } from '../../clients/bot/index.ts';

/** A bot at the greeting, until the test ends. */
export async function connectBot(webPort: number, options?: BotOptions) {
  const bot = await Bot.connect(`ws://127.0.0.1:${webPort}/ws`, options);
  onTestFinished(() => bot.close());
  return bot;
}
