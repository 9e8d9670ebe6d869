import '@stowage/elements';
import type {} from '@stowage/elements/vue';
import { createApp } from 'vue';
import Documents from './documents-page.vue';

const { stowageUrl } = await (await fetch('/api/session')).json();
createApp(Documents, { stowageUrl }).mount('main');
