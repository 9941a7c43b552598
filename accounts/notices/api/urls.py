from django.urls import path

from accounts.notices.api import inbox, settings, unsubscribe

urlpatterns = [
    path("notices/", inbox.Inbox.as_view()),
    path("notices/read/", inbox.Read.as_view()),
    path("notices/settings/", settings.Settings.as_view()),
    path("notices/push/", settings.Push.as_view()),
    path("notices/webhook/", settings.Webhook.as_view()),
    path("notices/test/", settings.Test.as_view()),
    path("unsubscribe/<str:token>/", unsubscribe.Unsubscribe.as_view()),
]
