<!-- The button that asks for a hint, and the sheet that gives it with its odds. -->
<script lang="ts">
  import { api, at, unwrap, type Schema, type Table } from '../api/client';
  import type { Game, Setting } from '../games/game';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';
  import { percent } from './percent';

  interface Props {
    table: Table;
    game: Game;
    setting: Setting;
    /** Only the icon, where another button needs the room. */
    compact: boolean;
    /** The button that says the hint, while "Read aloud" is on. */
    aloud?: { label: string; onclick: () => void };
    /** Called with the move that the board should point at. */
    onhint: (hint: { decision: number; seat: number | null; move: unknown }) => void;
  }

  let { table, game, setting, compact, aloud, onhint }: Props = $props();

  const OTHERS_SHOWN = 5;
  let hint = $state.raw<Schema<'Hint'>>();

  const moves = $derived(hint?.decision === table.decision ? hint.moves : []);
  const best = $derived(moves[0]);
  const allAlike = $derived(moves.every(({ chance, odds }) => chance === best?.chance && odds === best.odds));
  const others = $derived(allAlike ? [] : moves.slice(1, 1 + OTHERS_SHOWN));
  const mixed = $derived(best && best.share < 0.95 && !allAlike);

  async function askForHint() {
    const { id, decision } = table;
    const seat = setting.you;
    const given = await unwrap(
      api.POST('/api/v1/tables/{id}/hint/', { ...at(id), body: { decision, seat } }),
    );
    // The game may have moved on meanwhile, or the phone been passed to another player.
    if (decision !== table.decision || seat !== setting.you) return;
    hint = given;
    onhint({ decision, seat, move: given.move });
  }
</script>

{#snippet chanceBar(chance: number)}
  <p class="chance">
    <span class="track" aria-hidden="true"><span style:width="{chance * 100}%"></span></span>
    <span>{t.toWin({ chance: percent(chance) })}</span>
  </p>
{/snippet}

{#if compact}
  <Button kind="quiet" icon="bulb" label={t.hint} onclick={askForHint} />
{:else}
  <Button small icon="bulb" onclick={askForHint}>{t.hint}</Button>
{/if}

{#if best}
  <Sheet title={t.hint} onclose={() => (hint = undefined)}>
    <div class="best">
      <h3><Icon name="bulb" />{game.nameMove(best.move, setting)}</h3>
      <p>{best.odds}</p>
      {@render chanceBar(best.chance)}
      {#if mixed}<p class="muted">{t.mix({ times: Math.max(1, Math.round(best.share * 10)) })}</p>{/if}
    </div>
    {#if others.length}
      <h3>{t.others}</h3>
      <ul class="plain-list stack">
        {#each others as other (other)}
          <li>
            <b>{game.nameMove(other.move, setting)}</b>
            <p class="muted">{other.odds}</p>
            {@render chanceBar(other.chance)}
          </li>
        {/each}
      </ul>
    {/if}
    <p class="muted">
      {t.seesWhatYouSee}
      {#if table.seats.every(({ kind }) => kind === 'human')}{t.unrated}{/if}
    </p>
    {#snippet footer()}
      {#if aloud}<Button icon="sound" onclick={aloud.onclick}>{aloud.label}</Button>{/if}
      <Button kind="primary" icon="check" onclick={() => (hint = undefined)}>{t.gotIt}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .best {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-4);
    border-radius: var(--radius-l);
    background: var(--warn-soft);
  }
  .best h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-l);
  }
  li,
  h3 {
    overflow-wrap: anywhere;
  }
  .chance {
    display: grid;
    grid-template-columns: 1fr 2fr;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-s);
    font-weight: 700;
  }
  .track {
    height: 8px;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--line-strong);
  }
  .best .track span {
    background: var(--good);
  }
</style>
