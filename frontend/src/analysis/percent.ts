import { language } from '../i18n/language';

/** Only what is certain shows as 0% or 100%. */
export function percent(chance: number): string {
  const shown = chance <= 0 || chance >= 1 ? chance : Math.min(Math.max(chance, 0.01), 0.99);
  return shown.toLocaleString(language(), { style: 'percent' });
}
