import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('stowage-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
