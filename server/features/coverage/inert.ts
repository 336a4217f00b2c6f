/** What only labels a thing, here as in ROM, so that nothing is missing where no feature knows it. */
export const INERT: Readonly<Record<string, readonly string[]>> = {};
