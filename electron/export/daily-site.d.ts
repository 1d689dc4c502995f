/** Built by `scripts/daily-site-plugin.js`. */
declare module 'virtual:daily-site' {
  const code: import('../../shared/daily/site').SiteCode;
  export default code;
}
