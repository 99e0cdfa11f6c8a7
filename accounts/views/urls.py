from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.generic import TemplateView

from accounts.views import credentials, opening, settings, sign_in

app_name = "accounts"

account = [
    path("", settings.overview, name="settings"),
    path("preferences/", settings.preferences, name="preferences"),
    path("face/", settings.face, name="face"),
    path("link/", credentials.link, name="link"),
    path("link/replace/", credentials.replace_link, name="replace_link"),
    path("password/", credentials.password, name="password"),
    path("email/", credentials.email, name="email"),
    path("email/resend/", credentials.resend_confirmation, name="resend_confirmation"),
    path("tokens/", credentials.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", credentials.revoke_token, name="revoke_token"),
]

urlpatterns = [
    path("settings/", include(account)),
    path("language/", settings.set_language, name="set_language"),
    path("sign-in/", sign_in.SignInView.as_view(), name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("enter/", opening.SignInLinkView.as_view(), name="open_link"),
    path("confirm-email/", opening.EmailLinkView.as_view(), name="confirm_email"),
    path("reset/", sign_in.ResetView.as_view(), name="reset"),
    path("reset/sent/", TemplateView.as_view(template_name="accounts/reset_sent.html"), name="reset_sent"),
    path("reset/open/", opening.ResetLinkView.as_view(), name="open_reset_link"),
    path("reset/<slug:uidb64>/<slug:token>/", sign_in.NewPasswordView.as_view(), name="new_password"),
]
