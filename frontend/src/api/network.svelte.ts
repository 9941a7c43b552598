/** What the last request, or the socket, showed of the way to the server. */
export const network = $state({ reachable: true });
