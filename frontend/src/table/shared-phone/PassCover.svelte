<!-- Asks to pass the phone, and waits until the next player confirms that they have it. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { namesAt } from '../../api/seats';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { t } from './messages.yaml';

  let { table, seat, ontake }: { table: Table; seat: number; ontake: () => Promise<void> } = $props();
  const id = $props.id();
  const name = $derived(namesAt(table)[seat] ?? '');
</script>

<section aria-labelledby={id}>
  <div class="who">
    <Avatar avatar={table.seats[seat]?.avatar} size={52} />
    <div>
      <h2 {id}>{t.passTo({ name })}</h2>
      <p>{t.lookAway}</p>
    </div>
  </div>
  <Button icon="eye" wide onclick={ontake}>{t.iAm({ name })}</Button>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-top: 4px solid var(--gold);
    background: var(--felt);
    color: var(--on-felt);
    overflow-wrap: anywhere;
    animation: rise 240ms var(--ease);
    --focus: var(--gold);
  }
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  h2 {
    font-size: 1.3125rem;
  }
  p {
    font-size: var(--text-s);
  }
  @keyframes rise {
    from {
      opacity: 0;
    }
  }
</style>
