<!-- Goes to the next puzzle that is ready, or to the list if there is none. -->
<script lang="ts">
  import type { Schema } from '../api/client';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import { t } from './messages.yaml';
  import { listPuzzles } from './requests';
  import { addressOf } from './whose';

  let { puzzle }: { puzzle: Schema<'PuzzleCard'> } = $props();

  async function goOn() {
    const { next } = await listPuzzles();
    navigate(addressOf(next.find(({ id }) => id !== puzzle.id)?.id), { replace: true });
  }
</script>

<Button kind="primary" small onclick={goOn}>{t.next}</Button>
