<script lang="ts">
  import { gameSpecs } from '../api/games.svelte';
  import GamePicture from '../games/GamePicture.svelte';
  import { gameName } from '../games/registry';
  import Icon from '../ui/Icon.svelte';
  import { t } from './messages.yaml';

  let { game, onchange }: { game: string; onchange: (game: string) => void } = $props();
</script>

<fieldset>
  <legend class="sr-only">{t.game}</legend>
  {#each gameSpecs.all as { id, min_seats, max_seats } (id)}
    <label>
      <input type="radio" name="game" checked={id === game} onchange={() => onchange(id)} />
      <GamePicture game={id} size={72} />
      <b>{gameName(id)}</b>
      <span class="muted">{t.range({ from: min_seats, to: max_seats })}</span>
      {#if id === game}<span class="tick"><Icon name="check" size={16} /></span>{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: var(--space-3);
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    padding: var(--space-3) var(--space-2);
    border: 2px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    text-align: center;
  }
  label:has(:checked) {
    border-color: var(--good);
    background: var(--good-soft);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  b {
    margin-top: var(--space-2);
    font: 400 1.0625rem / 1.2 var(--font-title);
  }
  .tick {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    display: grid;
    padding: 4px;
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
  }
</style>
