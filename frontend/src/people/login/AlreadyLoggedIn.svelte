<script lang="ts">
  import { nextPath } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import { t } from './words';

  let { username }: { username: string } = $props();
</script>

<Note tone="good" icon="check">{t.loggedInAs(username)}</Note>
<Button kind="primary" href={nextPath()} data-replace>{t.carryOn}</Button>
