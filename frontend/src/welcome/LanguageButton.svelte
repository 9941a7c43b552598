<script lang="ts">
  import { preferences } from '../device/preferences.svelte';
  import Button from '../ui/Button.svelte';
  import { t } from './words';

  const other = $derived(preferences.language === 'en' ? 'fr' : 'en');
</script>

<Button kind="quiet" small icon="globe" lang={other} onclick={() => (preferences.language = other)}>
  {t.otherLanguage}
</Button>
