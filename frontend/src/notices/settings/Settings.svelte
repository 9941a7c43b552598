<script lang="ts">
  import { onMount } from 'svelte';
  import { socket } from '../../api/socket.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Page from '../../ui/Page.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../messages.yaml';
  import Kinds from './Kinds.svelte';
  import MailCard from './MailCard.svelte';
  import PushCard from './PushCard.svelte';
  import QuietHours from './QuietHours.svelte';
  import { SettingsStore } from './store.svelte';
  import WebhookCard from './WebhookCard.svelte';

  const store = new SettingsStore();

  onMount(() => {
    void store.refresh();
    const stops = ['notice', 'ready'].map((type) => socket.on(type, store.refresh));
    return () => stops.forEach((stop) => stop());
  });
</script>

<Page title={t.notifications} back="/me">
  <WhenLoaded resource={store}>
    {#snippet children(settings)}
      <Section title={t.how}>
        <PushCard {store} {settings} />
        {#if settings.mail_offered}<MailCard {store} {settings} />{/if}
        <WebhookCard {store} {settings} />
      </Section>
      <Section title={t.when}><QuietHours {store} {settings} /></Section>
      <Section title={t.what}><Kinds {store} {settings} /></Section>
    {/snippet}
  </WhenLoaded>
</Page>
