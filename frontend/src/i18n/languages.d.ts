/** Made by tools/messages/plugin.ts. */
declare module 'virtual:languages' {
  const languages: string[];
  export default languages;
}
