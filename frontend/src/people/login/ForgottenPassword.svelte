<script lang="ts">
  import Form from '../../api/Form.svelte';
  import { site } from '../../api/site.svelte';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import { allauth } from '../allauth';
  import EmailField from '../EmailField.svelte';
  import AuthPage from './AuthPage.svelte';
  import { t } from './messages.yaml';
  import { withNext } from './redirect';

  let email = $state('');
  let sentTo = $state('');

  async function send() {
    sentTo = '';
    await allauth('POST', 'auth/password/request', { email });
    sentTo = email;
  }
</script>

<AuthPage title={t.resetTitle} avatar="turtle" says={site.mail ? t.resetIntro : t.resetNoMail}>
  {#if site.mail}
    <div class="stack">
      <Form action={t.sendLink} onsubmit={send}>
        {#snippet children(errors)}
          <EmailField error={errors.email} bind:value={email} />
        {/snippet}
      </Form>
      <div role="status">
        {#if sentTo}<Note tone="good" icon="mail">{t.resetSent({ address: sentTo })}</Note>{/if}
      </div>
    </div>
  {/if}
  <div class="stack">
    <Button kind={site.mail ? 'secondary' : 'primary'} icon="shield" href={withNext('/link')}>
      {t.useRecovery}
    </Button>
    <p class="muted">{site.mail ? t.askHost : t.askHostOnly}</p>
  </div>
</AuthPage>
