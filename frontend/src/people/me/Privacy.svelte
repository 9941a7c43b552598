<script lang="ts">
  import { api, unwrap, unwrapAll } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { download } from '../../device/download';
  import { profiles } from '../../profiles/store.svelte';
  import { navigate } from '../../router/router.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte';
  import InBackups from '../InBackups.svelte';
  import PasswordField from '../PasswordField.svelte';
  import { profile, setInProfile } from '../profile';
  import { t } from './messages.yaml';

  const blocks = new Resource(() => unwrapAll(api.GET('/api/v1/blocks/')));
  const eraseTitle = $derived(session.me?.is_guest ? t.eraseGuest : t.erase);
  profiles.load();
  let erasing = $state(false);
  let password = $state('');

  async function unblock(player_id: string) {
    await unwrap(api.DELETE('/api/v1/blocks/{player_id}/', { params: { path: { player_id } } }));
    await blocks.refresh();
  }

  async function exportData() {
    const data = await unwrap(api.GET('/api/v1/me/export/'));
    download('tablee.json', JSON.stringify(data, null, 2), 'application/json');
  }

  async function erase() {
    await unwrap(api.DELETE('/api/v1/me/', { body: { password } }));
    session.clear();
    navigate('/', { replace: true });
    toast(t.erased);
  }
</script>

<Page title={t.privacy} back="/me">
  <div class="card">
    <Switch
      label={t.showOnline}
      help={t.showOnlineHelp}
      bind:checked={() => profile.value?.show_online, (show_online) => setInProfile({ show_online })}
    />
  </div>
  <Section title={t.blocked} count={blocks.value?.length}>
    <WhenLoaded resource={blocks}>
      {#snippet children(blocked)}
        <div class="card">
          {#each blocked as { player } (player.id)}
            <Row title={player.name}>
              {#snippet lead()}<Avatar avatar={player.avatar} />{/snippet}
              <Button
                small
                aria-label={t.unblockWhom({ name: player.name })}
                onclick={() => unblock(player.id)}
              >
                {t.unblock}
              </Button>
            </Row>
          {:else}
            <p class="muted">{t.nobodyBlocked}</p>
          {/each}
        </div>
      {/snippet}
    </WhenLoaded>
  </Section>
  <Section title={t.data}>
    <div class="card">
      <Row icon="download" title={t.export} detail={t.exportDetail} onclick={exportData} />
      <Row danger icon="trash" title={eraseTitle} onclick={() => (erasing = true)} />
    </div>
    <p class="muted">{t.reportsKept}</p>
    <InBackups />
  </Section>
</Page>

<Sheet bind:open={erasing} title={eraseTitle}>
  <p>{t.eraseText}</p>
  {#if session.me?.is_administrator}<p><b>{t.erasesHost}</b></p>{/if}
  {#if profiles.all.length}<p><b>{t.erasesProfiles({ count: profiles.all.length })}</b></p>{/if}
  <p class="muted">{t.reportsKept}</p>
  <InBackups short />
  <Form danger action={t.eraseAction} onsubmit={erase}>
    {#snippet children(errors)}
      {#if session.me?.username}<PasswordField bind:value={password} error={errors.password} />{/if}
    {/snippet}
  </Form>
</Sheet>
