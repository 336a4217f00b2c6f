import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let a proxy serve the page under any path.
  base: './',
  build: {
    outDir: '../../dist/clients/web',
    emptyOutDir: true,
    rolldownOptions: { input: { index: 'index.html', admin: 'admin.html' } },
    // The content security policy refuses data: addresses.
    assetsInlineLimit: 0,
  },
});
