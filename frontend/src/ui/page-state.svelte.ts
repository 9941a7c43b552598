/** The page title and tab badges, which screens set. */
export const pageState = $state({
  /** The screen's name, for the browser's tab. */
  title: '',
  /** The counts on the tab bar. */
  badges: { play: 0, friends: 0, me: 0 },
});
