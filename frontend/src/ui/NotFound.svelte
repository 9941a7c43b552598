<script lang="ts">
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import { t } from './messages.yaml';
  import Page from './Page.svelte';
</script>

<Page title="Tablée" back="/">
  <Empty title={t.notFound} text={t.notFoundText} avatar="turtle">
    <Button kind="primary" href="/">{t.myGames}</Button>
  </Empty>
</Page>
