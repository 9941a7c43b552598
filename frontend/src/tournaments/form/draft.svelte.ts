/** The state of the form for a new tournament. */
import { api, at, unwrap, type GameId } from '../../api/client';
import { nameOption } from '../../lobby/variants';
import { TableDraft } from '../../new-game/draft.svelte';
import type { NightRules, Settings } from '../plan';
import type { Tournament } from '../tournament';

const DAY = 86400;
export const PACES = { season: [DAY, 2 * DAY, 3 * DAY, 7 * DAY], night: [30, 60, 120, null] };
export const LENGTHS = [14, 28, 56, 84];

export class TournamentDraft {
  /** The game and its options. It proposes the short game, as for any table that is played from several phones. */
  readonly table = new TableDraft(null);
  format = $state<Tournament['format']>('season');
  paces = $state<Record<Tournament['format'], number | null>>({ season: 2 * DAY, night: 60 });
  season = $state({ days: 28, repeat: true });
  night = $state<NightRules>({
    rounds: 3,
    round_minutes: null,
    table_size: 4,
    max_tables: null,
    final: false,
  });
  entersMe = $state(true);
  entersProfiles = $state(false);

  constructor() {
    this.table.game = 'mantis';
  }

  get settings(): Settings {
    const { game, seats, options } = this.table.plan;
    return {
      ...this.season,
      ...this.night,
      table_size: seats,
      max_tables: this.format === 'night' ? this.night.max_tables : null,
      format: this.format,
      turn_seconds: this.paces[this.format],
      game,
      options,
    };
  }

  /** The options that were changed, in words. */
  get variants(): string[] {
    const { table } = this;
    return table.options
      .filter((option) => table.value(option) !== option.default)
      .map((option) => nameOption(option, table.value(option)));
  }

  create(clubId: string): Promise<Tournament> {
    const { format, game, options, table_size, turn_seconds } = this.settings;
    const own = format === 'season' ? this.season : { ...this.night, table_size };
    const body = { ...own, format, game: game as GameId, options, turn_seconds };
    return unwrap(api.POST('/api/v1/clubs/{id}/tournaments/', { ...at(clubId), body }));
  }
}
