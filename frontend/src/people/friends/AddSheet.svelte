<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import { Resource } from '../../api/resource';
  import { site } from '../../api/site.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import UsernameField from '../UsernameField.svelte';
  import { befriend } from './befriend';
  import { t } from './messages.yaml';

  let { onclose }: { onclose: () => void } = $props();
  let method = $state<'link' | 'username'>('link');
  let username = $state('');
  const link = new Resource(() => unwrap(api.GET('/api/v1/me/friend-link/')));

  async function replaceLink() {
    await link.run(() => unwrap(api.POST('/api/v1/me/friend-link/')));
    toast(t.replaced);
  }
</script>

<Sheet title={t.add} {onclose}>
  <Chips
    label={t.how}
    hideLabel
    choices={[
      { value: 'link', label: t.myLink, icon: 'qr' },
      { value: 'username', label: t.byUsername, icon: 'search' },
    ]}
    bind:value={method}
  />
  {#if method === 'link'}
    <p class="muted">{t.byLink}</p>
    <WhenLoaded resource={link}>
      {#snippet children({ code })}
        <ShareLink url={site.link(`/friend/${code}`)} qrLabel={t.qr} message={t.message} />
        <Button kind="quiet" small icon="refresh" onclick={replaceLink}>{t.replace}</Button>
      {/snippet}
    </WhenLoaded>
  {:else}
    <Form action={t.send} onsubmit={() => befriend({ username }).then(onclose)}>
      {#snippet children(errors)}
        <UsernameField
          foreign
          label={t.theirUsername}
          help={t.usernameHelp}
          error={errors.username}
          bind:value={username}
        />
      {/snippet}
    </Form>
  {/if}
</Sheet>
