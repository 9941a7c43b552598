import { words } from '../i18n/format';

export const t = words({
  en: {
    tagline: 'Board games with your people, live or a turn a day.',
    name: 'Your name',
    namePlaceholder: 'What do your friends call you?',
    nameMissing: 'Type your name first.',
    tryNow: 'Play a bot right now',
    againstBot: (game: string) => `Play ${game} against a bot`,
    howToPlay: 'How to play',
    withFriends: 'Play with friends',
    go: 'Continue',
    already: 'I already play here',
    haveCode: 'I have a table code',
    whoAreYou:
      'This device doesn’t know you yet. If you already play here, log in or use a code to find your games.',
    invitedOnly: 'This site is for invited people. Ask somebody who plays here for a link.',
    otherLanguage: 'Français',
  },
  fr: {
    tagline: 'Des jeux de société entre proches, en direct ou un tour par jour.',
    name: 'Ton prénom',
    namePlaceholder: 'Comment t’appellent tes amis ?',
    nameMissing: 'Écris d’abord ton prénom.',
    tryNow: 'Joue tout de suite contre un robot',
    againstBot: (game) => `Jouer à ${game} contre un robot`,
    howToPlay: 'Les règles',
    withFriends: 'Jouer avec des amis',
    go: 'Continuer',
    already: 'Je joue déjà ici',
    haveCode: 'J’ai un code de table',
    whoAreYou:
      'Cet appareil ne te connaît pas encore. Si tu joues déjà ici, connecte-toi ou utilise un code pour retrouver tes parties.',
    invitedOnly: 'Ce site est réservé aux personnes invitées. Demande un lien à quelqu’un qui joue ici.',
    otherLanguage: 'English',
  },
});
