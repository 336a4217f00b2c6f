export interface Way {
  readonly name: string;
  readonly back: string;
  /** In cells to the east and to the north. Both are 0 for stairs. */
  readonly x: number;
  readonly y: number;
}

function pair(name: string, back: string, x: number, y: number): Way[] {
  return [
    { name, back, x, y },
    { name: back, back: name, x: -x, y: -y },
  ];
}

export const WAYS: readonly Way[] = [
  ...pair('north', 'south', 0, 1),
  ...pair('east', 'west', 1, 0),
  ...pair('up', 'down', 0, 0),
  ...pair('northeast', 'southwest', 1, 1),
  ...pair('northwest', 'southeast', -1, 1),
];
