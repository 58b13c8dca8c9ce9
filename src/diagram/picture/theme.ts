export interface Theme {
  readonly paper: string;
  readonly panel: string;
  readonly ink: string;
  readonly faint: string;
  readonly link: string;
  readonly highlight: string;
  readonly danger: string;
  readonly diseases: Readonly<Record<string, string>>;
}

export const THEMES: Readonly<Record<'light' | 'dark', Theme>> = {
  light: {
    paper: '#fbf9f4',
    panel: '#eeeae0',
    ink: '#1c2530',
    faint: '#55606d',
    link: '#8f99a5',
    highlight: '#00806b',
    danger: '#b3261e',
    diseases: { blue: '#2f7de1', yellow: '#f5c518', black: '#30353d', red: '#e5483f', purple: '#9b59d0' },
  },
  dark: {
    paper: '#101c2a',
    panel: '#1b2c3f',
    ink: '#eef4f9',
    faint: '#a3b6c8',
    link: '#627b95',
    highlight: '#5fe0c0',
    danger: '#ff8a80',
    diseases: { blue: '#4da3ff', yellow: '#ffd23f', black: '#59626f', red: '#ff5a52', purple: '#c08cf5' },
  },
};
