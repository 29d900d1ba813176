"""Members, made in the test database or through the pages of a real browser."""

from urllib.parse import urlencode, urlsplit

from playwright.async_api import expect

from accounts.models import User
from accounts.names import username_for

PASSWORD = "four green sevens"


def create_member(name, *, password=None, email=""):
    """With no password unless one is given, since hashing it is slow."""
    return User.objects.create_user(username_for(name), email, password, display_name=name)


async def sign_up(person, name, server=None):
    """Sign up and come back to the page that is open. With none open, give the `server`."""
    await _open(person, "/account/sign-up/", server)
    await person["#id_username"].fill(name)
    await person["#id_password1"].fill(PASSWORD)
    await person["#id_password2"].fill(PASSWORD)
    await _submit(person, "Create my account")


async def sign_in(person, name, server=None):
    await _open(person, "/account/sign-in/", server)
    await person["#id_login"].fill(name)
    await person["#id_password"].fill(PASSWORD)
    await _submit(person, "Sign in")


async def _open(person, path, server):
    here = urlsplit(server.url if server else person.page.url)
    query = urlencode({"next": here.path or "/"})
    await person.page.goto(f"{here.scheme}://{here.netloc}{path}?{query}")


async def _submit(person, button):
    await person.press(button)
    await expect(person['.site-links a[href="/account/"]']).to_be_attached()
    await person.page.wait_for_load_state()


def post_sign_up(client, name, email="", password=PASSWORD):
    fields = {"username": name, "email": email, "password1": password, "password2": password}
    return client.post("/account/sign-up/", fields)


def post_sign_in(client, name, password=PASSWORD, **options):
    return client.post("/account/sign-in/", {"login": name, "password": password}, **options)


def user_of(client):
    """Who the site takes this test client for, if anyone."""
    user = client.get("/account/sign-in/").wsgi_request.user
    return user if user.is_authenticated else None
