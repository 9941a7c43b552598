/** What a table's screen knows of its tournament. Create it while that screen is set up. */
import { untrack } from 'svelte';
import type { Table } from '../../api/client';
import { clubResource } from '../../api/clubs.svelte';
import type { Saved } from '../../api/saved.svelte';
import { navigate } from '../../router/router.svelte';
import { tableToSitAt } from '../my-tables';
import { fetchMatches, fetchTournament } from '../requests';
import type { Match, Tournament } from '../tournament';

/** How long a game's ending shows at least, before the phone goes to its next table. */
const ENDING_MS = 8000;

export class Sitting {
  readonly id: string;
  readonly #known: Saved<[Tournament, Match[]]>;
  readonly #table: () => Table;

  constructor(table: () => Table) {
    const first = untrack(table);
    const id = (this.id = first.tournament_id ?? '');
    this.#table = table;
    this.#known = clubResource(
      () => first.club_id,
      () => Promise.all([fetchTournament(id), fetchMatches(id, { table_id: first.id })]),
    );
    this.#leadOn(first);
  }

  get tournament(): Tournament | undefined {
    return this.#known.value?.[0];
  }

  get match(): Match | undefined {
    return this.#known.value?.[1][0];
  }

  /** This device's table in a later round of the night. */
  get nextTable(): Table | undefined {
    const isLater = this.tournament?.format === 'night' && this.tournament.round > (this.match?.round ?? 0);
    return isLater && this.#table().status === 'finished' ? tableToSitAt(this.id) : undefined;
  }

  /** Onlookers go to their own table too. Whoever opens an earlier game during a round is left there. */
  #leadOn(first: Table): void {
    const alreadySeated = untrack(() => tableToSitAt(this.id)?.id);
    const over = $derived(this.#table().status === 'finished');
    const endedAt = $derived(over ? Date.now() : 0);
    const next = $derived(this.nextTable?.id);
    $effect(() => {
      const wait = endedAt + ENDING_MS - Date.now();
      if (!next || (next === alreadySeated && first.status === 'finished')) return;
      const timer = setTimeout(() => navigate(`/tables/${next}`, { replace: true }), wait);
      return () => clearTimeout(timer);
    });
  }
}
