import { mount } from 'svelte';
import { loadMessages } from './i18n/messages.svelte';
import App from './shell/App.svelte';
import { routeFor } from './shell/routes';
import './ui/tokens.css';
import './ui/base.css';

// The first screen's code downloads while the messages do, and while the server says who is playing.
routeFor(location.pathname)
  .load()
  .catch(() => undefined);
loadMessages().then(() => mount(App, { target: document.body }));
