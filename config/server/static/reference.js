// Draws the API's reference page. "Try it out" works with the browser's own session.
window.SwaggerUIBundle({
  url: '/api/v1/schema/?format=json',
  dom_id: '#reference',
  validatorUrl: null,
  deepLinking: true,
  requestInterceptor(request) {
    request.headers['X-CSRFToken'] = /csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? '';
    return request;
  },
});
