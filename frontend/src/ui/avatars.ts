import { words } from '../i18n/format';

export const avatarNames = words({
  en: {
    fox: 'Fox',
    owl: 'Owl',
    frog: 'Frog',
    cat: 'Cat',
    bear: 'Bear',
    rabbit: 'Rabbit',
    whale: 'Whale',
    crab: 'Crab',
    bee: 'Bee',
    panda: 'Panda',
    penguin: 'Penguin',
    turtle: 'Turtle',
  },
  fr: {
    fox: 'Renard',
    owl: 'Hibou',
    frog: 'Grenouille',
    cat: 'Chat',
    bear: 'Ours',
    rabbit: 'Lapin',
    whale: 'Baleine',
    crab: 'Crabe',
    bee: 'Abeille',
    panda: 'Panda',
    penguin: 'Manchot',
    turtle: 'Tortue',
  },
});

export const AVATARS = Object.keys(avatarNames) as (keyof typeof avatarNames)[];

const drawings = import.meta.glob<string>('./avatars/*.svg', { eager: true, import: 'default' });

export function avatarPicture(avatar: string | null | undefined): string | undefined {
  return drawings[`./avatars/${avatar}.svg`] ?? drawings['./avatars/nobody.svg'];
}
