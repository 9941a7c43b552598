<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './words';
</script>

<Page title="Tablée" back="/">
  <Empty title={t.notFound} text={t.notFoundText} avatar="turtle">
    <Button kind="primary" href="/">{t.home}</Button>
  </Empty>
</Page>
