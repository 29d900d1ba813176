"""A moderator at the admin's pages."""

from django.urls import reverse

from lobby.moderation import moderators
from tests.support.members import create_member
from tests.support.sockets import signed_in


def create_moderator(name="Mo", **options):
    user = create_member(name, **options)
    moderators.appoint(user)
    user.refresh_from_db()
    return user


def admin_url(model, view, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=args)


class Desk:
    def __init__(self, user):
        self.user, self.client = user, signed_in(user)

    def do(self, tool, row, **answers):
        url = f"{admin_url(row, 'do', tool)}?row={row.pk}"
        return self.client.post(url, {"reason": "Rude", **answers}, follow=True)

    def page(self, row):
        return self.client.get(admin_url(row, "change", row.pk), follow=True)

    def list(self, model, **query):
        return self.client.get(admin_url(model, "changelist"), query)

    def found(self, model, **query):
        return list(self.list(model, **query).context["cl"].result_list)
