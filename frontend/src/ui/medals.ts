/** Gold, silver and bronze. */
export const MEDALS = ['#f6bb42', '#cfd4da', '#e3a574'];
