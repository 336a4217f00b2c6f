plugins:
  - plugin.mjs
