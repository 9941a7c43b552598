import { plural, words } from '../i18n/format';

export const t = words({
  en: {
    news: 'News',
    fresh: 'New',
    earlier: 'Earlier',
    noNews: 'Nothing new',
    noNewsHelp: 'Your turns, invitations and messages will show here.',
    chooseWays: 'Choose how I’m told',

    offer: 'Know when it’s your turn',
    offerHelp: 'Put your phone away. We’ll tell you when the others have played.',
    tellMe: 'Tell me',
    offerByApp: 'An app such as ntfy or Discord can tell you when the others have played.',
    otherWays: 'See how',
    notNow: 'Not now',
    turnedOn: 'Notifications are on.',
    notAllowed: 'Tap “Allow” when your browser asks.',
    noPushService: 'This browser can’t reach its notification service. Try again, or choose another way.',
    obstacles: {
      plainHttp:
        'Browsers only give notifications to sites with HTTPS, and this one has none. An app such as ntfy or Discord can tell you instead.',
      notInstalled:
        'On an iPhone or iPad, notifications need Tablée on your Home Screen. Tap Share, then “Add to Home Screen”, and open it from there.',
      unsupported: 'This browser has no notifications. Open Tablée in another one, or choose another way.',
      denied: 'Notifications from Tablée are blocked. Allow them in the settings of your browser or phone.',
    },

    notifications: 'Notifications',
    how: 'How',
    when: 'When',
    what: 'What',
    ways: { push: 'This device', mail: 'E-mail', webhook: 'Another app' },
    columns: { push: 'Device', mail: 'E-mail', webhook: 'App' },
    pushHelp: 'A notification, even when Tablée is closed.',
    otherDevices: (count: number) =>
      `Notifications are on for ${plural(count, '# other device', '# other devices')}.`,
    mailNeedsAccount: 'Make an account with an e-mail address first.',
    mailNeedsAddress: 'Add an address to your account and verify it first.',
    webhookHelp: 'Get your news in ntfy, Discord or Slack, or at a webhook of your own.',
    setUp: 'Set up',
    change: 'Change',
    service: 'Service',
    formats: { ntfy: 'ntfy', discord: 'Discord', slack: 'Slack', json: 'JSON' },
    formatHelp: {
      ntfy: 'In the free ntfy app, subscribe to a topic that nobody could guess. Then give its address here, like ntfy.sh/my-topic.',
      discord:
        'In your channel’s settings, open Integrations, then Webhooks. Make one and copy its URL here.',
      slack: 'In Slack, add an Incoming Webhook to a channel and copy its URL here.',
      json: 'Your own server gets signed JSON (Standard Webhooks). Once saved, its secret shows here.',
    },
    address: 'Address',
    addressMissing: 'Paste the address here.',
    secret: 'Signing secret',
    copySecret: 'Copy the secret',
    save: 'Save',
    remove: 'Remove',

    test: 'Send me a test',
    testOf: (way: string) => `Send me a test: ${way}`,
    testing: 'Sending…',
    sent: (when: string) => `Sent ${when}. Did it arrive?`,
    problems: {
      unreachable: 'The last try got no answer.',
      refused: 'The last try was refused. Check the address.',
      gone: 'This address doesn’t exist, or no longer does.',
      not_allowed: 'This server may not send to that address. Whoever runs it can allow it.',
      redirected: 'This address leads on to another. Give the final one.',
    },
    givenUp: 'Nothing more is sent until a test gets through.',

    quiet: 'Quiet hours',
    quietHelp: 'Nothing disturbs you. What’s new comes in one go at the end.',
    from: 'From',
    until: 'Until',
    sameTime: 'Choose two different times.',
    zone: (city: string) => `${city} time. Game clocks keep running.`,
    useZone: (city: string) => `Use ${city} time`,

    inboxAlways: 'Everything also shows under the bell, on the home page.',
    noWayYet:
      'For now your news only shows under the bell, on the home page. Turn on a way above, then choose here what it tells you.',

    stopMailAsk: 'Stop the e-mails?',
    stopMailHelp: 'Your games go on, and your news stays in the app.',
    stopMail: 'Stop the e-mails',
    mailStopped: 'No more e-mails',
    mailStoppedHelp: 'You can turn them on again whenever you like.',
  },
  fr: {
    news: 'Nouvelles',
    fresh: 'Nouveau',
    earlier: 'Plus tôt',
    noNews: 'Rien de nouveau',
    noNewsHelp: 'Tes tours, tes invitations et tes messages arriveront ici.',
    chooseWays: 'Choisir comment on me prévient',

    offer: 'On te prévient quand c’est à toi ?',
    offerHelp: 'Range ton téléphone. On te fait signe quand les autres ont joué.',
    tellMe: 'Préviens-moi',
    offerByApp: 'Une appli comme ntfy ou Discord peut te faire signe quand les autres ont joué.',
    otherWays: 'Voir comment',
    notNow: 'Plus tard',
    turnedOn: 'Les notifications sont activées.',
    notAllowed: 'Touche « Autoriser » quand ton navigateur te le demande.',
    noPushService:
      'Ce navigateur n’arrive pas à joindre son service de notifications. Réessaie, ou choisis un autre moyen.',
    obstacles: {
      plainHttp:
        'Les navigateurs réservent les notifications aux sites en HTTPS, et celui-ci ne l’est pas. Une appli comme ntfy ou Discord peut te prévenir à la place.',
      notInstalled:
        'Sur iPhone ou iPad, il faut d’abord mettre Tablée sur ton écran d’accueil. Touche Partager, puis « Sur l’écran d’accueil », et ouvre-la de là.',
      unsupported:
        'Ce navigateur n’a pas de notifications. Ouvre Tablée dans un autre, ou choisis un autre moyen.',
      denied:
        'Les notifications de Tablée sont bloquées. Autorise-les dans les réglages de ton navigateur ou de ton téléphone.',
    },

    notifications: 'Notifications',
    how: 'Comment',
    when: 'Quand',
    what: 'Quoi',
    ways: { push: 'Cet appareil', mail: 'E-mail', webhook: 'Une autre appli' },
    columns: { push: 'Appareil', mail: 'E-mail', webhook: 'Appli' },
    pushHelp: 'Une notification, même quand Tablée est fermée.',
    otherDevices: (count) =>
      `Les notifications sont activées sur ${plural(count, '# autre appareil', '# autres appareils')}.`,
    mailNeedsAccount: 'Crée d’abord un compte avec une adresse e-mail.',
    mailNeedsAddress: 'Ajoute d’abord une adresse à ton compte, et vérifie-la.',
    webhookHelp: 'Reçois tes nouvelles dans ntfy, Discord ou Slack, ou sur ton propre webhook.',
    setUp: 'Configurer',
    change: 'Modifier',
    service: 'Service',
    formats: { ntfy: 'ntfy', discord: 'Discord', slack: 'Slack', json: 'JSON' },
    formatHelp: {
      ntfy: 'Dans l’appli gratuite ntfy, abonne-toi à un sujet que personne ne peut deviner. Écris ensuite son adresse ici, comme ntfy.sh/mon-sujet.',
      discord:
        'Dans les paramètres de ton salon, ouvre Intégrations, puis Webhooks. Crées-en un et copie son URL ici.',
      slack: 'Dans Slack, ajoute un webhook entrant à un canal et copie son URL ici.',
      json: 'Ton propre serveur reçoit du JSON signé (Standard Webhooks). Une fois enregistré, son secret s’affiche ici.',
    },
    address: 'Adresse',
    addressMissing: 'Colle l’adresse ici.',
    secret: 'Secret de signature',
    copySecret: 'Copier le secret',
    save: 'Enregistrer',
    remove: 'Retirer',

    test: 'M’envoyer un essai',
    testOf: (way) => `M’envoyer un essai : ${way}`,
    testing: 'Envoi…',
    sent: (when) => `Envoyé ${when}. Tu l’as reçu ?`,
    problems: {
      unreachable: 'Le dernier envoi est resté sans réponse.',
      refused: 'Le dernier envoi a été refusé. Vérifie l’adresse.',
      gone: 'Cette adresse n’existe pas, ou plus.',
      not_allowed: 'Ce serveur ne peut pas écrire à cette adresse. La personne qui le gère peut l’autoriser.',
      redirected: 'Cette adresse renvoie vers une autre. Donne la dernière.',
    },
    givenUp: 'Plus rien n’est envoyé tant qu’un essai n’a pas réussi.',

    quiet: 'Heures calmes',
    quietHelp: 'Rien ne te dérange. Les nouvelles arrivent en une fois, à la fin.',
    from: 'De',
    until: 'À',
    sameTime: 'Choisis deux heures différentes.',
    zone: (city) => `Fuseau horaire : ${city}. Le temps des parties continue de s’écouler.`,
    useZone: (city) => `Passer au fuseau ${city}`,

    inboxAlways: 'Tout s’affiche aussi sous la cloche, à l’accueil.',
    noWayYet:
      'Pour l’instant, tes nouvelles ne s’affichent que sous la cloche, à l’accueil. Active un moyen plus haut, puis choisis ici ce qu’il t’annonce.',

    stopMailAsk: 'Arrêter les e-mails ?',
    stopMailHelp: 'Tes parties continuent, et tes nouvelles restent dans l’appli.',
    stopMail: 'Arrêter les e-mails',
    mailStopped: 'Plus d’e-mails',
    mailStoppedHelp: 'Tu peux les remettre quand tu veux.',
  },
});
