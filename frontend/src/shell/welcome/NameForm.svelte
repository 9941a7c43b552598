<!-- Turns a visitor into a guest. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { toastError } from '../../ui/toast.svelte';
  import { route } from '../router.svelte';
  import NameField from './NameField.svelte';
  import { Newcomer } from './newcomer.svelte';
  import { t } from './words';

  interface Props {
    /** The button's words. */
    action: string;
    /** The invitation that admits them to a site for invited people. */
    inviteCode?: string;
    /** The avatars of those whom they are about to join. */
    worn?: string[];
    /** Runs as the new guest, just before `session.me` is set. */
    ondone?: () => unknown;
  }

  let { action, inviteCode, worn, ondone }: Props = $props();
  const newcomer = new Newcomer();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    newcomer.enter(ondone, inviteCode, worn).catch(toastError);
  }
</script>

<form class="stack" onsubmit={submit}>
  <NameField {newcomer} />
  <Button kind="primary" type="submit" busy={newcomer.busy}>{action}</Button>
  <Button kind="quiet" href="/login?next={encodeURIComponent(route.path)}">{t.already}</Button>
</form>
