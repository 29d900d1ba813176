from django.urls import path, re_path

from accounts import (
    entrance_views,
    language_views,
    member_views,
    preference_views,
    verification,
    views,
)
from accounts.access import member_required
from accounts.notifications import mail_views, push_views

urlpatterns = [
    path("continue/", views.offer_device_link, name="offer_device_link"),
    path("continue/<slug:token>/", views.use_device_link, name="use_device_link"),
    path("preferences/", preference_views.save, name="preferences"),
    path("language/", language_views.switch, name="language"),
    path("notifications/", push_views.page, name="notifications"),
    path("notifications/offer/", push_views.offer, name="notifications_offer"),
    path("notifications/push/", push_views.subscription, name="push_subscription"),
    path("notifications/push/off/", push_views.unsubscribe, name="push_unsubscribe"),
    path("notifications/mail/", mail_views.choose, name="choose_mail"),
    path("unsubscribe/<str:token>/", mail_views.unsubscribe, name="unsubscribe"),
    path("account/", member_views.account, name="account"),
    path("account/e-mail/", member_views.change_email, name="account_change_email"),
    path("account/data/", member_views.download, name="account_download"),
    path("account/delete/", member_views.delete, name="account_delete"),
    # Only the pages of allauth that this site uses, under the names that allauth knows them by.
    path("account/sign-in/", entrance_views.SignIn.as_view(), name="account_login"),
    path("account/sign-up/", entrance_views.SignUp.as_view(), name="account_signup"),
    path("account/sign-out/", entrance_views.SignOut.as_view(), name="account_logout"),
    path(
        "account/password/",
        member_required(entrance_views.ChangePassword.as_view()),
        name="account_change_password",
    ),
    path("account/verify/<str:key>/", verification.Confirm.as_view(), name="account_confirm_email"),
    path("account/reset/", entrance_views.AskForReset.as_view(), name="account_reset_password"),
    path(
        "account/reset/sent/",
        entrance_views.ResetSent.as_view(),
        name="account_reset_password_done",
    ),
    re_path(
        r"^account/reset/(?P<uidb36>[0-9a-z]{1,12})-(?P<key>[-\w]+)/$",
        entrance_views.ResetPassword.as_view(),
        name="account_reset_password_from_key",
    ),
]
