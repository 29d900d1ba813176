"""No request is a 500, on any route, whoever sends it.

The routes come from the URL resolver, and each one's fields from watching what its view reads.
For a longer search, set ODD_ROUNDS (1 here) and ODD_SEED.
"""

import os
import random
import sys
from collections import defaultdict
from operator import itemgetter
from uuid import uuid4

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from asgiref.sync import sync_to_async
from django.conf import settings as site_settings
from django.contrib.contenttypes.models import ContentType
from django.core import signals
from django.db import close_old_connections, transaction
from django.http import QueryDict
from django.templatetags.static import static
from django.utils import timezone

from accounts import guests
from accounts.models import User
from config.guards.odd_input import PagesHandler
from lobby.admin import site
from lobby.events import actions as events
from tests.support import odd_requests as odd
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member
from tests.support.moderators import Desk
from tests.support.positions import table, tiles
from tests.support.sockets import signed_in

ROUNDS, SEED = int(os.environ.get("ODD_ROUNDS", "1")), os.environ.get("ODD_SEED", "1")
CSRF = "a" * 32
# The admin's lists read their whole query at once, so watching does not find these.
LIST_FIELDS = ["q", "p", "o", "e", "all", "_popup", "_to_field", "_facets", "_changelist_filters"]
SOUND_FIELDS = {
    **dict.fromkeys(["password", "oldpassword", "password1", "password2"], PASSWORD),
    **dict.fromkeys(["name", "username", "reason", "text"], "Someone new"),
    "login": "Ana",
    "email": "ana@example.com",
    "game": "tile-rummy",
    "length": "24",
    "next": "/",
    "index": "0",
    "csrfmiddlewaretoken": CSRF,
}


class World:
    """Something real behind every id, and someone of each kind who has a part in it."""

    def __init__(self):
        party = Party(3)
        guest, member, admin = party.users
        for user in (member, admin):
            user.is_guest, user.username = False, user.name.lower()
            user.is_staff = user.is_superuser = user is admin
            user.set_password(PASSWORD)
            user.save()
        hands = [tiles("R3"), tiles("R9 B1"), tiles("B5")]
        party.start({"hands": hands, "table": table("R4 R5 R6"), "pool": tiles("Y1")}, target=500)
        party.move(0, {"do": "lay", "table": table("R3 R4 R5 R6")})
        party.send(0, "say", text="You smell")
        party.send(1, "report", message=party.room.messages.last().id, reason="Unkind")
        type(party.room).objects.update(keeper=member, name="Fridays")
        Desk(admin).do("mute", guest, length="1")
        forgetful = create_member("Ana", password=PASSWORD, email="ana@example.com")
        reset_key = default_token_generator.make_token(forgetful)
        night = events.create(member, {"name": "Fridays", "game": "tile-rummy"})
        for user in (guest, member):
            events.join(night.id, user, user.name)
        events.start_stage(night.id, member.id, 1)
        self.night = {"code": [night.code], "table_id": [night.stages.get().tables.get().id]}
        self.sessions = {"nobody": None}
        for who, user in [("guest", guest), ("member", member), ("admin", admin)]:
            session = signed_in(User.objects.get(pk=user.pk)).session
            session["_password_reset_key"] = reset_key  # As after opening the link.
            session.save()
            self.sessions[who] = session.session_key
        self.parameters = {
            "code": [party.room.code, Party(1).room.code],
            "match_id": [party.match.pk],
            "number": [1],
            "family": ["tile-rummy", "rumbaroo"],
            "username": [member.username],
            "token": [guests.issue_link(guest, "/")],
            "uidb36": [user_pk_to_url_str(forgetful)],
            "key": ["set-password", reset_key, "one-hand"],
            "day": [timezone.localdate()],
            "difficulty": ["easy"],
            "app_label": ["lobby"],
            "content_type_id": list(range(1, 30)),
        }

    def sound_values(self, route):
        """Values for the route's parameters and fields that get a request past the first check."""
        values = {name: [value] for name, value in SOUND_FIELDS.items()}
        if owner := admin_of(route):
            keys = list(owner.model.objects.order_by("pk").values_list("pk", flat=True)) or [1]
            tools = [tool.name for tool in owner.tools] or ["none"]
            values |= dict.fromkeys(["object_id", "row", "_selected_action"], keys)
            values |= {"name": tools, "action": tools}
        return values | self.parameters | (self.night if route.template.startswith("/e/") else {})


def admin_of(route):
    for model, owner in site._registry.items():
        if route.template.startswith(f"/admin/{model._meta.app_label}/{model._meta.model_name}/"):
            return owner
    return None


def list_fields(route):
    if not route.name.endswith("_changelist"):
        return set()
    filters = [getattr(one, "parameter_name", one) for one in admin_of(route).list_filter]
    return {*LIST_FIELDS, *filters, *(f"{name}__exact" for name in filters)}


class Caller:
    """Sends each request to the world as it was made, and notes the answers."""

    def __init__(self):
        self.world, self.cache_prefix = World(), uuid4().hex
        self.application = PagesHandler()
        self.faults, self.statuses = {}, defaultdict(set)
        self.fields_read, self.fields_found, self.error = set(), set(), None

    def note_error(self, **_):
        self.error = sys.exception()

    def send(self, route, who, request):
        # Fresh limits, or most answers would be 429.
        self.cache_prefix = uuid4().hex
        self.error, before = None, transaction.savepoint()
        try:
            status, _ = request.send_to(self.application)
        except Exception as error:  # noqa: BLE001 - the server would answer 500
            status, self.error = 500, error
        transaction.set_rollback(False)
        transaction.savepoint_rollback(before)
        self.statuses[route].add(status)
        if status >= 500 and (route.name, status) != ("healthz", 503):  # No sweep runs here.
            self.faults.setdefault(f"{route.template} {self.error!r:.70}", f"{who}: {request}")

    def build(self, route, who, method, values):
        values = {name: str(value) for name, value in values.items()}
        parts = {name: odd.escaped(values.get(name, "1")) for name in route.parameters}
        fields = {name: values[name] for name in sorted(values) if name not in parts}
        request = odd.Request(route.template % parts, method)
        request.cookies[site_settings.CSRF_COOKIE_NAME] = CSRF
        if session := self.world.sessions[who]:
            request.cookies[site_settings.SESSION_COOKIE_NAME] = session
        in_query = fields.keys() if method == "GET" else fields.keys() & {"row", "next"}
        request.query = odd.urlencoded({name: fields[name] for name in sorted(in_query)})
        if method == "POST":
            request.headers["content-type"] = odd.FORM
            request.body = odd.urlencoded({"csrfmiddlewaretoken": CSRF, **fields}).encode()
        return request, {"csrfmiddlewaretoken": CSRF, **fields}

    def try_route(self, route):
        chance = random.Random(f"{SEED} {route.template}")
        choices = self.world.sound_values(route)
        fields = {"GET": list_fields(route), "POST": set()}
        is_admins = route.template.startswith("/admin/")

        def ask(who, method, *, spoil=None):
            names = sorted({*route.parameters, *fields[method]})
            pick = chance.choice if spoil or is_admins else itemgetter(0)
            values = {name: pick(choices[name]) for name in names if name in choices}
            if spoil == "values":
                odd.spoil_values(chance, values, names)
            request, form = self.build(route, who, method, values)
            if spoil == "envelope":
                odd.spoil_envelope(chance, request, form)
            self.fields_read.clear()
            self.send(route, who, request)
            self.fields_found |= self.fields_read
            fields[method] |= self.fields_read - {"csrfmiddlewaretoken"}

        everyone = list(self.world.sessions)
        for who in ["admin"] if is_admins else ["guest", "member"]:
            ask(who, "GET")
            ask(who, "POST")
        for _ in range(ROUNDS):
            for who in everyone:
                ask(
                    who, chance.choice(["GET", "POST"]), spoil=chance.choice(["envelope", "values"])
                )
            for method, names in fields.items():
                for _ in range(len(names)):
                    ask("admin" if is_admins else chance.choice(everyone), method, spoil="values")


@pytest.fixture
def caller(db, settings, monkeypatch):
    settings.SENDS_MAIL = True
    # Its own threads would keep a connection to the test database.
    monkeypatch.setattr("config.health.in_thread", lambda work: sync_to_async(work)())
    caller = Caller()
    keyed = {"KEY_FUNCTION": lambda key, *_: f"{caller.cache_prefix}:{key}"}
    settings.CACHES = {"default": settings.CACHES["default"] | keyed}

    def watched(read):
        def watch(self, name, *args, **kwargs):
            caller.fields_read.add(name)
            return read(self, name, *args, **kwargs)

        return watch

    for method in ("__getitem__", "__contains__", "getlist"):
        monkeypatch.setattr(QueryDict, method, watched(getattr(QueryDict, method)))
    signals.got_request_exception.connect(caller.note_error)
    # As the test client does: closing the connection would end the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield caller
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)
    signals.got_request_exception.disconnect(caller.note_error)


def report(caller):
    return "\n".join(f"{fault}\n    {request}" for fault, request in caller.faults.items())


@pytest.mark.longest
def test_no_request_to_any_route_is_a_500(caller):
    routes = list(odd.every_route())
    for route in routes:
        caller.try_route(route)
    assert not caller.faults, report(caller)
    # Or the requests were all turned away at the door, and showed nothing.
    shown = {route.name for route in routes if 200 in caller.statuses[route]}
    assert shown >= {"room", "replay", "standings", "account", "lobby_report_change", "event"}
    assert {"password1", "next", "row", "claim", "opponent"} <= caller.fields_found


def test_the_admins_shortcut_takes_any_id_for_any_model(admin_client):
    for kind in ContentType.objects.all():
        assert admin_client.get(f"/admin/r/{kind.pk}/x/").status_code == 404


@pytest.mark.parametrize("path", ["/account/sign-in/", static("img/icon-192.png")])
def test_no_header_is_a_500(caller, path):
    route = odd.Route("", path, ())
    method = "POST" if path.endswith("/") else "GET"
    for name, values in odd.HEADERS.items():
        for value in values:
            request, _ = caller.build(route, "nobody", method, {})
            request.headers[name] = value
            caller.send(route, "nobody", request)
    assert not caller.faults, report(caller)
    assert 200 in caller.statuses[route]
