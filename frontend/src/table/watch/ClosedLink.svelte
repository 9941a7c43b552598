<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from './messages.yaml';
</script>

<Page title={t.watching} back="/">
  <Empty title={t.closed} text={t.closedText}><Button kind="primary" href="/">{t.playToo}</Button></Empty>
</Page>
