/** Whether the last request, or the socket, reached the server. */
export const network = $state({ reachable: true });
