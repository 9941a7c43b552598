<!-- What a keeper can do with one profile. -->
<script lang="ts">
  import { api, at, unwrap } from '../../api/client';
  import { site } from '../../api/site.svelte';
  import { profiles, type Profile } from '../../profiles/store.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Row from '../../ui/Row.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import InBackups from '../InBackups.svelte';
  import LooksSheet from '../LooksSheet.svelte';
  import { t } from './messages.yaml';

  let { profile, onclose }: { profile: Profile; onclose: () => void } = $props();
  let step = $state<'edit' | 'move' | 'erase'>();
  let code = $state('');
  const { id, name } = $derived(profile);

  async function makeLink() {
    ({ code } = await unwrap(api.POST('/api/v1/me/profiles/{id}/rescue/', at(id))));
  }
</script>

{#if step === 'edit'}
  <LooksSheet title={t.edit} looks={profile} onsave={(looks) => profiles.change(profile, looks)} {onclose} />
{:else if step === 'erase'}
  <Confirm
    danger
    title={t.eraseTitle({ name })}
    text={t.eraseText}
    action={t.eraseAction}
    onconfirm={() => profiles.erase(profile)}
    {onclose}
  >
    <InBackups short />
  </Confirm>
{:else if step === 'move'}
  <Sheet title={t.move} {onclose}>
    {#if code}
      <p>{t.linkText({ name })}</p>
      <ShareLink url={site.link(`/rescue#${code}`)} qrLabel={t.qr} />
    {:else}
      <p>{t.moveText({ name })}</p>
      <Button kind="primary" icon="link" onclick={makeLink}>{t.makeLink}</Button>
    {/if}
  </Sheet>
{:else}
  <Sheet title={name} {onclose}>
    <div class="card">
      <Row icon="trophy" title={t.record} href="/me/profiles/{id}/record" />
      <Row icon="edit" title={t.edit} onclick={() => (step = 'edit')} />
      <Row icon="phone" title={t.move} onclick={() => (step = 'move')} />
      <Row danger icon="trash" title={t.erase} onclick={() => (step = 'erase')} />
    </div>
  </Sheet>
{/if}
