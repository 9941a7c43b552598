<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { Resource } from '../api/resource';
  import { site } from '../api/site.svelte';
  import WhenLoaded from '../api/WhenLoaded.svelte';
  import Section from '../ui/Section.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Switch from '../ui/Switch.svelte';
  import FixedBy from './FixedBy.svelte';
  import HostPage from './HostPage.svelte';
  import { t } from './messages.yaml';
  import { asHost } from './proof.svelte';

  const joining = new Resource(() => asHost(() => api.GET('/api/v1/host/joining/')));
  const link = new Resource(() => unwrap(api.GET('/api/v1/me/friend-link/')));

  async function choose(invited_only: boolean) {
    await joining.change(
      (before) => ({ ...before, invited_only }),
      () => asHost(() => api.PUT('/api/v1/host/joining/', { body: { invited_only } })),
    );
    await site.refresh().catch(() => undefined);
  }
</script>

<HostPage title={t.joining.title} resource={joining}>
  {#snippet children({ invited_only, fixed_by })}
    <div class="card">
      <Switch
        label={t.joining.invitedOnly}
        help={invited_only ? t.joining.onHelp : t.joining.offHelp}
        disabled={!!fixed_by}
        bind:checked={() => invited_only, choose}
      />
    </div>
    <FixedBy variable={fixed_by} />
    <Section title={t.joining.invite}>
      <div class="card stack">
        {#if invited_only}
          <p>{t.joining.personalLink}</p>
          <WhenLoaded resource={link}>
            {#snippet children({ code })}
              <ShareLink url={site.link(`/friend/${code}`)} qrLabel={t.joining.qr} />
            {/snippet}
          </WhenLoaded>
        {:else}
          <p>{t.joining.address}</p>
          <ShareLink url={site.link('/')} qrLabel={t.joining.qr} />
        {/if}
      </div>
    </Section>
  {/snippet}
</HostPage>
