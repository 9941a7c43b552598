<script lang="ts">
  import { language, languageName, LANGUAGES } from '../i18n/language';
  import { setLanguage } from '../i18n/messages.svelte';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';

  let open = $state(false);
</script>

<Button kind="quiet" small icon="globe" aria-haspopup="dialog" onclick={() => (open = true)}>
  {t.language}
</Button>
<Sheet bind:open title={t.language}>
  {#each LANGUAGES as code (code)}
    <Button
      kind={code === language() ? 'primary' : 'secondary'}
      lang={code}
      aria-current={code === language()}
      onclick={() => setLanguage(code).then(() => (open = false))}
    >
      {languageName(code)}
    </Button>
  {/each}
</Sheet>
