<script lang="ts">
  import { onMount } from 'svelte';
  import { socket } from '../../api/socket.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../words';
  import { Choices } from './choices.svelte';
  import Kinds from './Kinds.svelte';
  import MailCard from './MailCard.svelte';
  import PushCard from './PushCard.svelte';
  import QuietHours from './QuietHours.svelte';
  import WebhookCard from './WebhookCard.svelte';

  const choices = new Choices();
  const settings = $derived(choices.settings);

  onMount(() => {
    void choices.load();
    const stops = ['notice', 'ready'].map((type) => socket.on(type, () => void choices.load()));
    return () => stops.forEach((stop) => stop());
  });
</script>

<Page title={t.notifications} back="/me">
  {#if settings}
    <Section title={t.how}>
      <PushCard {choices} {settings} />
      {#if settings.mail_offered}<MailCard {choices} {settings} />{/if}
      <WebhookCard {choices} {settings} />
    </Section>
    <Section title={t.when}><QuietHours {choices} {settings} /></Section>
    <Section title={t.what}><Kinds {choices} {settings} /></Section>
  {:else if choices.failure}
    <Failure error={choices.failure} retry={() => choices.load()} />
  {:else}
    <Loading />
  {/if}
</Page>
