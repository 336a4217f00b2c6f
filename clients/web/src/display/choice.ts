const KEY = 'mudwright.display';

export const THEMES = [
  { value: 'auto', label: 'As my device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'contrast', label: 'High contrast' },
] as const;

/** In per cent of the browser's own size. */
export const SIZES = [87.5, 100, 112.5, 125, 150, 175] as const;

export interface DisplayChoice {
  readonly theme: (typeof THEMES)[number]['value'];
  readonly size: number;
}

function stored(): URLSearchParams {
  try {
    return new URLSearchParams(localStorage.getItem(KEY) ?? '');
  } catch {
    return new URLSearchParams();
  }
}

export function rememberedChoice(): DisplayChoice {
  const fields = stored();
  return {
    theme: THEMES.find(({ value }) => value === fields.get('theme'))?.value ?? 'auto',
    size: SIZES.find((size) => String(size) === fields.get('size')) ?? 100,
  };
}

export function rememberChoice({ theme, size }: DisplayChoice): void {
  try {
    localStorage.setItem(KEY, new URLSearchParams({ theme, size: String(size) }).toString());
  } catch {
    // Where a browser forbids storage, the choice lasts until a refresh.
  }
}

/** Styles the page, and follows the device's wishes until the function that it returns is called. */
export function applyChoice({ theme, size }: DisplayChoice): () => void {
  const root = document.documentElement;
  const contrast = matchMedia('(prefers-contrast: more)');
  const dark = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    const wished = contrast.matches ? 'contrast' : dark.matches ? 'dark' : 'light';
    root.dataset.theme = theme === 'auto' ? wished : theme;
  }
  apply();
  root.style.fontSize = `${size}%`;
  const listening = new AbortController();
  for (const wish of [contrast, dark]) wish.addEventListener('change', apply, { signal: listening.signal });
  return () => listening.abort();
}
