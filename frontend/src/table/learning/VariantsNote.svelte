<!-- The table's variants, for a player who did not choose them, and may never have seen the lobby. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { gameSpecs } from '../../api/games.svelte';
  import { readStored, writeStored } from '../../device/storage';
  import { list } from '../../i18n/format';
  import { headStartsAt, houseRulesOf } from '../../lobby/house-rules';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Banner from '../frame/Banner.svelte';
  import { t } from './messages.yaml';

  let { table }: { table: Table } = $props();
  const key = $derived(`variantsRead.${table.game}`);
  const chosen = $derived(JSON.stringify(table.options) + headStartsAt(table));
  /** Kept for the game, so that a rematch does not explain the same variants again. */
  let read = $derived(readStored(key, ''));
  let open = $state(false);

  const variants = $derived(houseRulesOf(table));
  const names = $derived(list(variants.map(({ name }) => name)));

  gameSpecs.followLanguage();

  function close() {
    read = chosen;
    writeStored(key, chosen);
  }
</script>

{#if variants.length && read !== chosen}
  <Banner kind="variants" icon="book" text={t.variants({ names, count: variants.length })} onclose={close}>
    <Button small kind="primary" onclick={() => (open = true)}>{t.explain}</Button>
  </Banner>
{/if}
<Sheet title={t.variantsTitle} bind:open onclose={close}>
  {#each variants as { name, help } (name)}<Note><b>{name}.</b> {help}</Note>{/each}
</Sheet>
