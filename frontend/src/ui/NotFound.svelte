<script lang="ts">
  import { t } from '../shell/words';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import Page from './Page.svelte';
</script>

<Page title="Tablée" back="/">
  <Empty title={t.notFound} text={t.notFoundText} avatar="turtle">
    <Button kind="primary" href="/">{t.home}</Button>
  </Empty>
</Page>
