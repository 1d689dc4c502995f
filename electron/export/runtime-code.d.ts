/** Built by `scripts/runtime-plugin.ts`. It declares the variable `code`. */
declare module 'virtual:runtime-code' {
  const code: string;
  export default code;
}
