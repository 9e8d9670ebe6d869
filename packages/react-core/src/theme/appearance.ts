/** Each takes any CSS value, and sets the `--stw-*` variable of the same name in kebab case. */
export interface ThemeVariables {
  accent: string;
  /** Text on the accent colour. Black or white by default, whichever reads better. */
  onAccent: string;
  /** Cards, menus and dialogs. */
  surface: string;
  /** What lies behind them. */
  canvas: string;
  text: string;
  textMuted: string;
  border: string;
  danger: string;
  success: string;
  fontFamily: string;
  fontSize: string;
  radius: string;
  /** The z-index of menus, dialogs and toasts. */
  layer: string;
}

export interface Appearance {
  /** `light` by default. `system` follows the viewer's setting. */
  theme?: 'light' | 'dark' | 'system';
  variables?: Partial<ThemeVariables>;
}

export function toCssVariables(variables: Appearance['variables'] = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [
      `--stw-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
      value,
    ]),
  );
}
