"""Every route of the site, and requests for them that no page of ours would make."""

import asyncio
import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from asgiref.sync import async_to_sync
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

NUMBERS = ["0", "-1", "2147483648", "9" * 19, "-" + "9" * 30, "9" * 5000, "1e9", "1.5", "nan"]
DIGITS = ["²", "٣", "１", "①", "1_0", " 1", "1,2", "1.2.-3", "-"]
TEXTS = ["", " ", "\0", "a\0b", "1\0", "\ud800", "\r\nA: b", "\u202e", "İß", "😀", "a" * 3000]
MARKS = [
    "%",
    "%s%(a)s{0}",
    "'",
    '"',
    '"a',
    "\\",
    "<b>",
    "[]",
    "{}",
    "null",
    "True",
    "a@b",
    "\0@b.c",
]
ADDRESSES = [
    *[
        "lobby",
        "home",
        "room",
        "admin:index",
        "a:b",
        "?",
        "#",
        ".",
        "..",
        "//",
        "///",
        "/\\",
        "/\0",
    ],
    *["http://[", "//[", "http://localhost:x/", "https://x.example/", "javascript:1", "/\n", "/é"],
    *["http://a℀b/", "/" + "é" * 3000, "http:lobby", "http://localhost/"],
]
VALUES = [*NUMBERS, *DIGITS, *TEXTS, *MARKS, *ADDRESSES]
BAD_ESCAPES = ["%", "%zz", "%ff", "%c0%80", "%ed%a0%80", "%u0041", "%00", "%2500", "&&=&", ";"]
METHODS = ["HEAD", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "PROPFIND", "SETUP", "DISPATCH"]
CHARSETS = ["utf-7", "utf-16", "unicode_escape", "hex", "idna", "undefined", "latin-1", "no", "\0"]
FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data; boundary=B"
HEADERS = {
    "accept": ["application/json", "*/*;q=x", "a/b;q=nan", "text/html;a*=no''b", ";", "/"],
    "accept-encoding": ["gzip", "*"],
    "accept-language": ["en;q=9", "*", "../..", "en-" * 400],
    "content-length": NUMBERS,
    "content-type": [
        *["multipart/form-data", "multipart/form-data; boundary=é", "application/json", ";", "a;b"],
        *["a/b; c*=no''d", "a/b; c*=hex''d", "a/b; c*0=d; c*=e", "a/b; c*=idna''%ff"],
        *[f"{kind}; charset={charset}" for kind in (FORM, MULTIPART) for charset in CHARSETS],
    ],
    "forwarded": ["for=", 'for="[::1', "for=_hidden;proto=https"],
    "host": ["localhost:99999", "localhost:", "[::1]", "localhost.", "[", "x.example"],
    "if-modified-since": ["Mon, 99 Jan 99999999999 00:00:00 GMT", "1 Jan 1 1.1.1.1", ", , , , ,"],
    "if-none-match": ["*", 'W/"'],
    "origin": [*ADDRESSES, "null"],
    "range": ["bytes=-", "bytes=9-1", "bytes=-0", "bytes=0-0,1-1", "bytes=99999999-", "bytes=--1"],
    "referer": ADDRESSES,
    "user-agent": [""],
    "x-csrftoken": ["é" * 32, "a" * 64],
    "x-forwarded-for": ["unknown", ",", "[::1]:80", "fe80::1%eth0", "1.2.3.4:5", "1.2.3"],
    "x-forwarded-host": ["["],
    "x-forwarded-proto": ["https", "https,http"],
    "x-requested-with": ["XMLHttpRequest"],
}
PART_HEADERS = [
    b"",
    b"Content-Disposition: form-data",
    b'Content-Disposition: form-data; name="name"; filename="../\0"',
    b'Content-Disposition: form-data; name="name"; filename="a"\r\nContent-Type: a/b; charset=\xff',
    b"Content-Disposition: form-data; name*=no''a",
    b"Content-Disposition: form-data; name*=hex''a",
    b"Content-Disposition: form-data; name*=utf-7''+2AA-",
    b"Content-Disposition: form-data; name*0=a; name*=b",
    b'Content-Disposition: form-data; name="name"\r\nContent-Transfer-Encoding: base64',
    b"X: " + b"y" * 2000,
]


@dataclass(frozen=True)
class Route:
    name: str
    template: str
    """Such as `/r/%(code)s/`."""
    parameters: tuple[str, ...]


def every_route(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        expression = prefix + entry.pattern.regex.pattern.removeprefix("^")
        if isinstance(entry, URLResolver):
            yield from every_route(entry.url_patterns, expression)
        else:
            for template, parameters in normalize(expression):
                yield Route(entry.name or "", f"/{template}", tuple(parameters))


@dataclass
class Request:
    path: str
    method: str = "GET"
    query: str = ""
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    cookies: dict[str, str] = field(default_factory=dict)

    def __str__(self):
        return re.sub(r"(.{1,12}?)\1{30,}", r"\1...", repr(self))

    @async_to_sync
    async def send_to(self, application):
        """The status and body. Not by Django's test client, which mends or refuses odd input."""
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"host": "localhost", "content-length": str(len(self.body)), "cookie": cookie}
        scope = {
            "type": "http",
            "method": self.method,
            "scheme": "http",
            "path": unquote(self.path),
            "query_string": self.query.encode(),
            "headers": [(raw(n), raw(value)) for n, value in (headers | self.headers).items()],
            "client": ("127.0.0.1", 50000),
            "server": ("127.0.0.1", 80),
        }
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": self.body})
        await application(scope, incoming.get, sent.put)
        start, *rest = [sent.get_nowait() for _ in range(sent.qsize())]
        return start["status"], b"".join(message.get("body", b"") for message in rest)


def raw(text):
    return text.encode(errors="surrogatepass")


def escaped(text):
    return quote(raw(text), safe="")


def urlencoded(fields):
    return "&".join(f"{escaped(name)}={escaped(value)}" for name, value in fields.items())


def multipart(fields, *odd_parts):
    parts = [
        raw(f'Content-Disposition: form-data; name="{name}"\r\n\r\n{value}')
        for name, value in fields.items()
    ]
    return b"".join(b"--B\r\n%s\r\n" % part for part in [*parts, *odd_parts]) + b"--B--\r\n"


def spoil_values(chance, values, names):
    """Make one or two of them odd, and now and then leave one out."""
    for name in chance.sample(names, min(len(names), chance.choice([1, 1, 2]))):
        is_address = name == "next" and chance.random() < 0.8
        values[name] = chance.choice(ADDRESSES if is_address else VALUES)
    if names and chance.random() < 0.2:
        values.pop(chance.choice(names), None)


def spoil_envelope(chance, request, form):
    """Make one thing odd that any request has, whatever its route."""
    match chance.choice(["header", "header", "cookie", "cookie", "method", "escape", "multipart"]):
        case "header":
            name = chance.choice(list(HEADERS))
            request.headers[name] = chance.choice(chance.choice([HEADERS[name]] * 2 + [VALUES]))
        case "cookie":
            name = chance.choice([*request.cookies, "messages", "django_language", "other", ""])
            octal = ['"abcdefgh\\000"', '"\\377\\012"', "abcdefgh\0", "a:b:c", "Mars/Olympus"]
            request.cookies[name] = chance.choice(chance.choice([octal, VALUES]))
        case "method":
            request.method = chance.choice(METHODS)
        case "escape":
            request.query += chance.choice(BAD_ESCAPES)
            request.body += raw(chance.choice(BAD_ESCAPES)) + chance.choice([b"", b"\xff"])
        case "multipart":
            body = multipart(form, chance.choice(PART_HEADERS) + b"\r\n\r\n+2AA-\\ud800\xff")
            request.method, request.body = "POST", body[: chance.choice([None, None, -9, 60])]
            charset = chance.choice(["", "", f"; charset={chance.choice(CHARSETS)}"])
            request.headers["content-type"] = MULTIPART + charset
