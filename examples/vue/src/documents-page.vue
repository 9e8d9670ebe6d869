<script setup lang="ts">
import type { Column } from '@stowage/elements';
import { ref } from 'vue';

defineProps<{ stowageUrl: string }>();

const path = ref('/');
const lastUpload = ref<string>();
const columns = (builtIn: readonly Column[]) => builtIn.filter(({ id }) => id !== 'uuid');
</script>

<template>
  <h1>Documents in {{ path }}</h1>
  <stowage-file-browser
    token-url="/api/stowage-token"
    :base-url="stowageUrl"
    :path="path"
    :columns="columns"
    @stowage-path-change="path = $event.detail"
    @stowage-upload="lastUpload = $event.detail.name"
  />
  <output v-if="lastUpload">Last upload: {{ lastUpload }}</output>
</template>
