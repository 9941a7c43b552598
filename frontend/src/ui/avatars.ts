export const AVATARS = [
  'fox',
  'owl',
  'frog',
  'cat',
  'bear',
  'rabbit',
  'whale',
  'crab',
  'bee',
  'panda',
  'penguin',
  'turtle',
] as const;

const drawings = import.meta.glob<string>('./avatars/*.svg', { eager: true, import: 'default' });

export function avatarPicture(avatar: string | null | undefined): string | undefined {
  return drawings[`./avatars/${avatar}.svg`] ?? drawings['./avatars/nobody.svg'];
}
