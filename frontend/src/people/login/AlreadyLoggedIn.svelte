<script lang="ts">
  import { nextPath } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import { t } from './messages.yaml';

  let { username }: { username: string } = $props();
</script>

<Note tone="good" icon="check">{t.loggedInAs({ name: username })}</Note>
<Button kind="primary" href={nextPath()} data-replace>{t.carryOn}</Button>
