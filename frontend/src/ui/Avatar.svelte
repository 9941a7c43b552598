<!-- Decorative: the name goes beside it. -->
<script lang="ts">
  import { avatarPicture } from './avatars';

  let { avatar, size = 40, bot = false }: { avatar?: string | null; size?: number; bot?: boolean } = $props();
</script>

<img src={avatarPicture(bot ? 'bot' : avatar)} alt="" width={size} height={size} draggable="false" />

<style>
  img {
    flex: none;
    border-radius: 50%;
    vertical-align: middle;
  }
</style>
