<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../api/client';
  import Section from '../ui/Section.svelte';
  import TableCard from './TableCard.svelte';

  let {
    title,
    tables,
    counted = true,
    children,
  }: { title: string; tables: Table[]; counted?: boolean; children?: Snippet } = $props();
</script>

{#if tables.length}
  <Section {title} count={counted ? tables.length : 0}>
    <ul class="plain-list tiles">
      {#each tables as table (table.id)}<li><TableCard {table} /></li>{/each}
    </ul>
    {@render children?.()}
  </Section>
{/if}
