<!--
  Opens my own messaging app, with a sentence for the players whom a table waits for and a link to it.
  A browser with no share sheet, as on plain HTTP, gets a choice of apps.
-->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { gameName } from '../games/registry';
  import { peopleParts } from '../i18n/parts';
  import Button from '../ui/Button.svelte';
  import Row from '../ui/Row.svelte';
  import { canShare, copy, share } from '../ui/share';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './remind.messages.yaml';

  interface Props {
    names: string[];
    table: { id: string; game: string; rejoin_code?: string | null };
    /** A line of a menu, in place of a small button. */
    row?: boolean;
  }

  let { names, table, row = false }: Props = $props();
  let choosing = $state(false);

  const title = $derived(t.remindThem(peopleParts(names)));
  const sentence = $derived(t.sentence({ ...peopleParts(names), game: gameName(table.game) }));
  // The invitation leads a player to the table, and lets one whose browser forgot them claim their seat.
  const url = $derived(site.link(table.rejoin_code ? `/join/${table.rejoin_code}` : `/tables/${table.id}`));
  const message = $derived(`${sentence} ${url}`);
  const encoded = $derived(encodeURIComponent(message));

  async function remind() {
    if (canShare()) await share(url, sentence);
    else choosing = true;
  }
</script>

{#if row}
  <Row icon="send" {title} detail={t.help} onclick={remind} />
{:else}
  <Button small icon="send" onclick={remind}>
    <span aria-hidden="true">{t.remind}</span><span class="sr-only">{title}</span>
  </Button>
{/if}
<Sheet {title} bind:open={choosing}>
  <p class="card message">{message}</p>
  <div class="card">
    <!-- Android reads "?body", and iOS "&body". -->
    <Row icon="chat" title={t.sms} href="sms:?&body={encoded}" />
    <Row icon="phone" title="WhatsApp" href="whatsapp://send?text={encoded}" />
    <Row icon="mail" title={t.mail} href="mailto:?body={encoded}" />
    <Row icon="copy" title={t.copy} detail={t.copyHelp} onclick={() => copy(message)} />
  </div>
</Sheet>

<style>
  .message {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
