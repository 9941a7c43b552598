/** A list of names while its organiser checks it. Nothing of it is kept on the device. */
import { api, unwrap, type Schema } from '../../api/client';
import { ApiError } from '../../api/errors';
import { UserFacingError } from '../../ui/toast.svelte';
import { t } from './messages.yaml';

const MAX_NAME = 40;
const MAX_FILE_KB = 500;

type Body = Schema<'NameList'>;
export type Choices = Pick<Body, 'columns' | 'sheet' | 'separator' | 'encoding'>;
export type Line = Schema<'ListLine'> & { ticked: boolean; read: string };

async function inBase64(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export class ListDraft {
  text = $state('');
  file = $state.raw<File>();
  choices = $state.raw<Choices>({});
  reading = $state.raw<Schema<'ListReading'>>();
  lines = $state<Line[]>([]);
  error = $state.raw<unknown>();
  busy = $state(false);
  #reads = 0;

  constructor(private readonly clubId: string) {}

  readonly ticked = $derived(this.lines.filter(({ ticked }) => ticked));
  readonly faulty = $derived(this.ticked.filter((line) => this.faultOf(line)));

  faultOf({ ticked, name, read, status }: Line): string | undefined {
    if (!ticked) return undefined;
    if (!name.trim()) return t.faults.empty;
    if ([...name.trim()].length > MAX_NAME) return t.faults.long({ count: MAX_NAME });
    return status === 'member' && name.trim() === read ? t.faults.member : undefined;
  }

  /** Whether the last refusal asks for this choice. */
  asksFor(choice: keyof Choices): boolean {
    return this.error instanceof ApiError && choice in this.error.fields;
  }

  /** A refusal was about what was there before. */
  type(text: string): void {
    this.backToText();
    this.text = text;
  }

  /** Reads a file, or else the text. */
  open(file?: File): Promise<void> {
    this.file = file;
    this.choices = {};
    return this.choose({});
  }

  /** Reads the same list another way. A refusal is kept in `error`. */
  async choose(changes: Choices): Promise<void> {
    const read = ++this.#reads;
    const before = this.choices;
    // Another sheet or separator has other columns.
    this.choices = { ...before, columns: undefined, ...changes };
    this.busy = true;
    try {
      const body = { ...(await this.#source()), ...this.choices };
      const reading = await unwrap(api.POST('/api/v1/clubs/{id}/name-list/', { ...this.#at, body }));
      if (read === this.#reads) this.#show(reading, 'sheet' in changes);
    } catch (error) {
      if (read !== this.#reads) return;
      this.error = error;
      if (this.reading) this.choices = before;
    }
    if (read === this.#reads) this.busy = false;
  }

  backToText(): void {
    this.#reads++;
    this.reading = this.file = this.error = undefined;
    this.lines = [];
    this.choices = {};
    this.busy = false;
  }

  add(): Promise<Schema<'AddedPupils'>> {
    const body = { names: this.ticked.map(({ name }) => name) };
    return unwrap(api.POST('/api/v1/clubs/{id}/pupils/', { ...this.#at, body }));
  }

  get #at() {
    return { params: { path: { id: this.clubId } } };
  }

  async #source(): Promise<Body> {
    const { file, text } = this;
    if (!file) return { text };
    // The server knows what to say of a Numbers file, from its name alone.
    if (/\.numbers$/i.test(file.name)) return { file_name: file.name, file: '' };
    if (file.size > MAX_FILE_KB * 1000) throw new UserFacingError(t.tooLarge({ count: MAX_FILE_KB }));
    return { file_name: file.name, file: await inBase64(file) };
  }

  /** What the organiser has typed or unticked stays, unless it was on another sheet. */
  #show(reading: Schema<'ListReading'>, afresh: boolean): void {
    const earlier = afresh || this.lines.length !== reading.lines.length ? [] : this.lines;
    this.lines = reading.lines.map((line, index) => {
      const was = earlier[index];
      const typed = was && was.name !== was.read;
      const ticked = was && (typed || was.status === line.status) ? was.ticked : line.status === 'new';
      return { ...line, read: line.name, name: typed ? was.name : line.name, ticked };
    });
    this.reading = reading;
    this.error = undefined;
  }
}
