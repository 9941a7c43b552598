/** Addresses that the server answers itself. Every other one is a screen of the app. */
export const SERVER_PATHS =
  /^\/(api|admin|assets|static|_allauth|healthz|metrics|ws|\.well-known)([/?]|$)|^\/[^/?]*\.\w+(\?|$)/;
