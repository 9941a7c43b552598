<!-- "Away until…", as a row for a card. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, unwrap, type Schema } from '../../api/client';
  import { now } from '../../api/time.svelte';
  import { longDay } from '../../i18n/format';
  import { personParts } from '../../i18n/parts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import Row from '../../ui/Row.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { errorMessage, toast } from '../../ui/toast.svelte';
  import { endOf, localDate } from './dates';
  import { t } from './messages.yaml';

  const WEEK_MS = 7 * 86_400_000;
  const form = $props.id();

  let away = $state.raw<Schema<'Away'> | null>(null);
  let open = $state(false);
  let date = $state('');
  let error = $state<string | null>(null);
  let busy = $state(false);

  const load = async () => (away = await unwrap(api.GET('/api/v1/me/away/')));
  onMount(() => void load().catch(() => undefined));

  async function edit() {
    const { until, latest } = await load();
    date = localDate(until ? Date.parse(until) : Math.min(now() + WEEK_MS, Date.parse(latest)));
    error = null;
    open = true;
  }

  async function save(until: string | null) {
    away = await unwrap(api.PUT('/api/v1/me/away/', { body: { until } }));
    open = false;
    toast(away.until ? t.away({ ...personParts(null), when: longDay(away.until) }) : t.welcomeBack);
  }

  async function submit(event: SubmitEvent, latest: number) {
    event.preventDefault();
    const end = endOf(date);
    if (Number.isNaN(end)) return void (error = t.pickADay);
    busy = true;
    // The allowed absence may end partway through its last day.
    const until = date === localDate(latest) ? Math.min(end, latest) : end;
    await save(new Date(until).toISOString()).catch((failure) => (error = errorMessage(failure)));
    busy = false;
  }
</script>

<Row
  icon="calendar"
  title={away?.until ? t.awayUntil({ when: longDay(away.until) }) : t.goAway}
  detail={t.goAwayHelp}
  onclick={edit}
/>

{#if away}
  {const latest = $derived(Date.parse(away.latest))}
  <Sheet bind:open title={t.awayTitle}>
    <p>{t.awayText}</p>
    {#if away.days_left || away.until}
      <form id={form} novalidate onsubmit={(event) => submit(event, latest)}>
        <Field
          type="date"
          label={t.lastDay}
          min={localDate(now())}
          max={localDate(latest)}
          help={t.daysLeft({ count: away.days_left })}
          {error}
          bind:value={date}
        />
      </form>
    {:else}
      <Note tone="warn">{t.noDaysLeft}</Note>
    {/if}
    {#snippet footer()}
      {#if away?.days_left || away?.until}<Button kind="primary" type="submit" {form} {busy}>
          {t.saveAway}
        </Button>{/if}
      {#if away?.until}<Button onclick={() => save(null)}>{t.imBack}</Button>{/if}
    {/snippet}
  </Sheet>
{/if}
