/** The script's side of the API in schema/script-api.d.ts. It runs in the sandbox, so nothing trusts what it sends. */
export const PRELUDE = `(host) => {
  const { parse, stringify } = JSON;
  const ask = (question, ...given) => {
    const answer = parse(host(question, stringify(given)));
    if (answer.complaint) throw new Error(answer.complaint);
    return answer.value;
  };
  const { now, saved, ...occasion } = ask('occasion');
  const textOf = (text) => (text?.parts ? text : String(text));
  const effect = (...effects) => effects.forEach((each) => ask('effect', each));

  const Real = Date;
  function WorldDate(...given) {
    if (!new.target) return new Real(now).toUTCString();
    return new Real(given.length === 0 ? now : given.length === 1 ? given[0] : Real.UTC(...given));
  }
  const dates = (WorldDate.prototype = Real.prototype);
  Object.assign(WorldDate, { now: () => now, UTC: Real.UTC, parse: Real.parse });
  Object.assign(dates, { constructor: WorldDate, toString: dates.toUTCString, getTimezoneOffset: () => 0 });
  for (const part of ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds']) {
    dates['get' + part] = dates['getUTC' + part];
    dates['set' + part] = dates['setUTC' + part];
  }
  Math.random = () => ask('roll', 0, 2 ** 32 - 1) / 2 ** 32;
  for (const name of ['Promise', 'WeakRef', 'FinalizationRegistry']) delete globalThis[name];

  Object.assign(globalThis, { thing: undefined, target: undefined }, occasion, {
    Date: WorldDate,
    effect,
    tell: (text) => effect({ tell: textOf(text) }),
    announce: (text) => effect({ announce: textOf(text) }),
    others: (text) => effect({ others: textOf(text) }),
    sentence: (parts, ...values) => ({ parts, values: values.map(String) }),
    flag: (name) => ask('flag', name),
    setFlag: (name, value = 1) => void ask('setFlag', name, value),
    holds: (condition) => ask('holds', condition),
    roll: (least, most) => ask('roll', least, most),
  });
  Object.defineProperty(globalThis, 'saved', { value: Object.freeze(saved) });
  return () => ask('save', saved.player, saved.area);
}`;
