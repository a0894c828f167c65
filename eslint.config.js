import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { files: ['web/*.js'], languageOptions: { globals: globals.browser } },
  // An exported page calls these.
  { files: ['assets/export/*.js'], rules: { 'no-unused-vars': ['error', { vars: 'local' }] }, languageOptions: { sourceType: 'script' } },
  // These run in Node, and hand functions to a page.
  { files: ['tests/**/*.js', 'benches/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
