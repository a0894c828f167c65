import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { files: ['web/*.js'], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to a page.
  { files: ['tests/**/*.js', 'benches/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
