/** A lesson is a game night whose tables follow from who is here, and from the number of tablets. */
import { SvelteSet } from 'svelte/reactivity';
import { api, at, unwrap, type Schema } from '../../api/client';
import { TournamentDraft } from '../../tournaments/form/draft.svelte';
import { enter } from '../../tournaments/requests';

const USUAL_TABLE = 4;
const ROUND_MINUTES = 10;

export class LessonDraft {
  readonly night = new TournamentDraft();
  readonly absent = new SvelteSet<string>();
  #tablets = $state<number>();
  /** A night that was made, but whose pupils could not be entered. */
  #unfilled: string | undefined;

  constructor(private readonly pupils: () => Schema<'Person'>[]) {
    this.night.format = 'night';
    // Passing a tablet round takes time, and a pupil whose turns the stand-in plays scores nothing.
    this.night.paces.night = null;
    this.night.night.round_minutes = ROUND_MINUTES;
  }

  get present(): string[] {
    return this.pupils()
      .map(({ id }) => id)
      .filter((id) => !this.absent.has(id));
  }

  get mostTablets(): number {
    return Math.max(1, Math.floor(this.present.length / 2));
  }

  get tablets(): number {
    return Math.min(
      this.#tablets ?? Math.max(1, Math.ceil(this.present.length / USUAL_TABLE)),
      this.mostTablets,
    );
  }

  set tablets(count: number) {
    this.#tablets = count;
  }

  fitTables(): void {
    const { table, night } = this.night;
    table.wantedSeats = Math.ceil(this.present.length / this.tablets);
    night.table_size = table.seats;
    night.max_tables = this.tablets;
  }

  /** Gives the id of the night, with all who are here entered. */
  async open(clubId: string): Promise<string> {
    if (this.#unfilled) await unwrap(api.POST('/api/v1/tournaments/{id}/cancel/', at(this.#unfilled)));
    const { id } = await this.night.create(clubId);
    this.#unfilled = id;
    await enter(id, this.present);
    return id;
  }
}
