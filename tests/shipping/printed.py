"""Commands that Meldhall prints, typed as a host would: in a new shell, in another folder."""

import html
import os
import re
import subprocess
from urllib.parse import urlsplit

from tests.support.visitor import Visitor

PASSWORD = "four green sevens"


class Terminal:
    """It has no virtual environment on PATH, and none of the server's variables."""

    def __init__(self, home, **variables):
        home.mkdir(exist_ok=True)
        # Whoever runs the tests may have the checkout in their home, which a page calls "~".
        kept = {"HOME": os.environ.get("HOME", str(home)), "XDG_DATA_HOME": str(home)}
        self.home, self.env = home, {"PATH": os.defpath, **kept, **variables}

    def type(self, line, answers=""):
        return subprocess.run(
            ["/bin/sh", "-c", line],
            cwd=self.home,
            env=self.env,
            input=answers,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )

    def run(self, line):
        done = self.type(line)
        assert done.returncode == 0, done.stderr
        return done.stdout


def printed(output, word):
    (line,) = [line for line in re.findall(r"`([^`]+)`", output) if word in line.split()]
    return line


def make_the_admin(server, terminal):
    line = printed(server.output(), "createsuperuser")
    terminal.run(f"{line} --no-input --username=owner --email=")


def reset_command(server):
    page = Visitor(server).get("/account/reset/").body.decode()
    return html.unescape(re.search(r"<code[^>]*>(.+ NAME .+)</code>", page)[1])


def reset_the_admins_password(server, terminal):
    """Returns the browser that followed the link, and so is signed in."""
    link = terminal.run(reset_command(server).replace(" NAME ", " owner ")).split()[-1]
    assert link.startswith(f"{server.url}/")
    owner = Visitor(server)
    form = owner.get(urlsplit(link).path).headers["Location"]
    owner.get(form)
    assert owner.post(form, password1=PASSWORD, password2=PASSWORD).status == 302
    return owner
