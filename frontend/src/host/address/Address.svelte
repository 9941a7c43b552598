<script lang="ts">
  import { api, type Schema } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { site } from '../../api/site.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Note from '../../ui/Note.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import FindingRow from '../FindingRow.svelte';
  import FixedBy from '../FixedBy.svelte';
  import HostPage from '../HostPage.svelte';
  import { asHost } from '../proof.svelte';
  import { t } from './messages.yaml';
  import Steps from './Steps.svelte';

  const addresses = new Resource(() => asHost(() => api.GET('/api/v1/host/address/')));
  const joining = new Resource(() => asHost(() => api.GET('/api/v1/host/joining/')));
  let removing = $state(false);

  async function show(saved: Schema<'Addresses'>) {
    await addresses.run(async () => saved);
    toast(t.linksUse({ address: saved.public_url }));
    scrollTo(0, 0);
    await site.refresh().catch(() => undefined);
  }

  async function admitInvitedOnly() {
    const body = { invited_only: true };
    await joining.run(() => asHost(() => api.PUT('/api/v1/host/joining/', { body })));
    toast(t.nowInvitedOnly);
    await site.refresh().catch(() => undefined);
  }
</script>

<HostPage title={t.title} resource={addresses}>
  {#snippet children({ findings, fixed_by, is_copy, tunnel_url, tunnel_target, home_url })}
    <div class="card">
      {#each findings as finding (finding.id)}<FindingRow {finding} plain />{/each}
    </div>
    {#if fixed_by}
      <FixedBy variable={fixed_by} />
    {:else if is_copy}
      <Note>{t.copy}</Note>
    {:else if tunnel_url}
      {#if joining.value && !joining.value.invited_only && !joining.value.fixed_by}
        <div class="card stack">
          <p>{t.anyoneMayJoin}</p>
          <Button kind="primary" icon="lock" onclick={admitInvitedOnly}>{t.invitedOnly}</Button>
        </div>
      {/if}
      <div class="card stack">
        <p>{t.tryOutside}</p>
        <p class="muted">{t.guestsMove({ address: home_url })}</p>
        {#if location.origin !== tunnel_url}
          <Button icon="globe" href="/transfer">{t.openNew}</Button>
        {/if}
      </div>
      {#key tunnel_url}
        <Fold title={t.change} detail={t.changeHelp}><Steps target={tunnel_target} onsaved={show} /></Fold>
      {/key}
      <Button kind="quiet" icon="trash" onclick={() => (removing = true)}>{t.remove}</Button>
    {:else}
      <Section title={t.relatives}>
        <p>{t.intro}</p>
        <div class="card"><Steps target={tunnel_target} onsaved={show} /></div>
        <p class="muted">{t.otherTunnels}</p>
      </Section>
    {/if}
    <Confirm
      bind:open={removing}
      danger
      title={t.remove}
      text={t.removeText}
      action={t.removeAction}
      onconfirm={async () => show(await asHost(() => api.DELETE('/api/v1/host/address/')))}
    />
  {/snippet}
</HostPage>
