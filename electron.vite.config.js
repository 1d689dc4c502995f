import { defineConfig } from 'electron-vite';
import { main, preload, renderer } from './scripts/build-targets.js';

export default defineConfig({ main: main(), preload: preload(), renderer: renderer() });
