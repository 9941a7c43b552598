import { words } from '../../i18n/format';

export const t = words({
  en: {
    title: 'Was it fair?',
    sound: 'Yes: nothing was changed',
    soundBecause: 'This device has just redone all the chance in this game, and got the very same.',
    wrong: 'Something doesn’t match',
    wrongBecause: 'This record is not what its seed gives. Save the game, and show it to the site’s host.',
    checked: 'What was checked',
    passed: 'Passed:',
    failed: 'Failed:',
    seedFitsSeal: 'The game’s secret number, its seed, fits its fingerprint',
    sealIsTheOneNoted: 'The fingerprint is the one that this device noted during the game',
    notNoted:
      'This device did not see the game while it was running, so it takes the server’s word for the fingerprint. Compare it with that of someone who played.',
    how: 'How it works',
    steps: [
      'Before the game, the server picks a secret number: the seed. Every shuffle and every roll comes from it.',
      'It shows the seed’s fingerprint at once, like a sealed envelope. No other number fits it.',
      'At the end, it opens the envelope. Anyone can redo the shuffles and compare.',
    ],
    proves: 'What it proves',
    provesThat: 'No card and no die was changed once the game had begun, whoever was winning.',
    doesNotProve: 'What it doesn’t prove',
    doesNotProveThat:
      'That the server picked the seed blindly, or that nobody peeked at it. For that, you trust whoever runs this site.',
    numbers: 'See the numbers',
    seed: 'Seed',
    seal: 'Fingerprint (SHA-256)',
    noted: 'Fingerprint noted by this device',
    save: 'Save the game',
    saveWhy:
      'This page comes from the server too. To check without it, save the game and run, on any computer with Tablée:',
    file: 'FILE',
  },
  fr: {
    title: 'Était-ce honnête ?',
    sound: 'Oui : rien n’a été changé',
    soundBecause:
      'Cet appareil vient de refaire tout le hasard de la partie, et il trouve exactement pareil.',
    wrong: 'Quelque chose ne colle pas',
    wrongBecause:
      'Cette partie n’est pas celle que donne sa graine. Enregistre-la, et montre-la à l’hôte du site.',
    checked: 'Ce qui a été vérifié',
    passed: 'Vrai :',
    failed: 'Faux :',
    seedFitsSeal: 'Le nombre secret de la partie, sa graine, correspond à son empreinte',
    sealIsTheOneNoted: 'L’empreinte est celle que cet appareil a notée pendant la partie',
    notNoted:
      'Cet appareil n’a pas vu la partie en cours : pour l’empreinte, il croit le serveur sur parole. Compare-la avec celle de quelqu’un qui a joué.',
    how: 'Comment ça marche',
    steps: [
      'Avant la partie, le serveur tire un nombre secret : la graine. Tous les mélanges et tous les dés en découlent.',
      'Il montre aussitôt l’empreinte de la graine, comme une enveloppe fermée. Aucun autre nombre n’y correspond.',
      'À la fin, il ouvre l’enveloppe. Chacun peut refaire les mélanges et comparer.',
    ],
    proves: 'Ce que ça prouve',
    provesThat:
      'Aucune carte et aucun dé n’a été changé une fois la partie commencée, peu importe qui menait.',
    doesNotProve: 'Ce que ça ne prouve pas',
    doesNotProveThat:
      'Que le serveur a tiré la graine à l’aveugle, ou que personne ne l’a regardée. Pour ça, tu fais confiance à l’hôte du site.',
    numbers: 'Voir les nombres',
    seed: 'Graine',
    seal: 'Empreinte (SHA-256)',
    noted: 'Empreinte notée par cet appareil',
    save: 'Enregistrer la partie',
    saveWhy:
      'Cette page vient aussi du serveur. Pour vérifier sans lui, enregistre la partie et lance, sur un ordinateur qui a Tablée :',
    file: 'FICHIER',
  },
});
