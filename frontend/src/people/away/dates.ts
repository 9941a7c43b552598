/** Days as a date field writes them, in this device's time zone. */

export function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((n) => String(n).padStart(2, '0'))
    .join('-');
}

/** The last minute of a day, or NaN if it is no date. */
export function endOf(date: string): number {
  return new Date(`${date}T23:59`).getTime();
}
