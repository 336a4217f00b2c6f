/** An exact number: `units` with the point moved left by `places`. It never ends in a needless zero. */
export interface Decimal {
  readonly units: bigint;
  readonly places: number;
}

export function decimal(units: bigint, places = 0): Decimal {
  return places > 0 && units % 10n === 0n ? decimal(units / 10n, places - 1) : { units, places };
}

/** From digits with perhaps a leading minus and a point. */
export function fromDigits(text: string): Decimal {
  const [whole = '', fraction = ''] = text.split('.');
  return decimal(BigInt(whole + fraction), fraction.length);
}

function scaled({ units, places }: Decimal, to: number): bigint {
  return units * 10n ** BigInt(to - places);
}

export function isNegative({ units }: Decimal): boolean {
  return units < 0n;
}

export function negated({ units, places }: Decimal): Decimal {
  return { units: -units, places };
}

export function sizeOf(value: Decimal): Decimal {
  return isNegative(value) ? negated(value) : value;
}

export function isEqual(a: Decimal, b: Decimal): boolean {
  return a.units === b.units && a.places === b.places;
}

export function plus(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places);
  return decimal(scaled(a, places) + scaled(b, places), places);
}

export function minus(a: Decimal, b: Decimal): Decimal {
  return plus(a, negated(b));
}

export function times(a: Decimal, b: Decimal): Decimal {
  return decimal(a.units * b.units, a.places + b.places);
}

/** Nothing, unless the divisor is a whole number that leaves no remainder. */
export function dividedBy(a: Decimal, b: Decimal): Decimal | undefined {
  return b.places > 0 || b.units === 0n || a.units % b.units !== 0n ? undefined : decimal(a.units / b.units, a.places);
}

/** With zeros added to make up `places`. */
export function inDigits(value: Decimal, places = value.places): string {
  const digits = String(scaled(sizeOf(value), places)).padStart(places + 1, '0');
  const point = digits.length - places;
  return `${isNegative(value) ? '-' : ''}${digits.slice(0, point)}${places > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** The digit that counts tens to this power: 0 for the ones, -1 for the tenths. */
export function digitAt(value: Decimal, power: number): number {
  const shift = value.places + power;
  return shift < 0 ? 0 : Number((sizeOf(value).units / 10n ** BigInt(shift)) % 10n);
}

/** The power of its first digit, and at least 0. */
export function topPower(value: Decimal): number {
  return Math.max(0, String(sizeOf(value).units).length - value.places - 1);
}
