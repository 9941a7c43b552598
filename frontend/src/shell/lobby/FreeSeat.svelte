<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Row from '../../ui/Row.svelte';
  import { t } from './words';

  let { seat, onchoose }: { seat: number; onchoose: () => void } = $props();
</script>

<Row title={t.freeSeat} detail={t.byLink}>
  {#snippet lead()}<span><Icon name="link" size={18} /></span>{/snippet}
  <Button small aria-label={t.chooseFor(seat + 1)} onclick={onchoose}>{t.choose}</Button>
</Row>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border: 2px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--ink-soft);
  }
</style>
