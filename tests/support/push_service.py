"""A stand-in push service on loopback, which also reads each push as its browser would."""

import json
import secrets
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as formats
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

HANG = "hang"


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def _key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Subscriber:
    """A browser's half of a subscription. `fields` is what its page posts to the site."""

    def __init__(self, endpoint, site_key=None):
        self.endpoint, self.site_key = endpoint, site_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            formats.Encoding.X962, formats.PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.fields = {"endpoint": endpoint, **self.keys}

    def decrypt(self, body):
        """RFC 8291, without the library that encrypted it."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _key_at(sender))
        secret = _derive(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


@dataclass(frozen=True)
class Push:
    endpoint: str
    headers: dict
    claims: dict
    payload: dict


class PushService(ThreadingHTTPServer):
    """Gives each of `answers` (a status, a status and headers, or HANG) once, and then accepts.

    `pushes` holds those that it accepted, and `requests` the path of everything that came.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.origin = f"https://{self.host}"
        self.answers, self.pushes, self.requests, self.subscribers = [], [], [], {}
        self.closing = threading.Event()
        certificate = _write_certificate(folder / "push-service.pem")
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(certificate)
        self.env = {
            "MELDHALL_PUSH_HOSTS": self.host,
            "REQUESTS_CA_BUNDLE": str(certificate),
            "no_proxy": "127.0.0.1",
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def subscribe(self, site_key):
        path = f"/push/{secrets.token_urlsafe()}"
        self.subscribers[path] = Subscriber(self.origin + path, site_key)
        return self.subscribers[path]

    def finish_request(self, request, client_address):
        with self._tls.wrap_socket(request, server_side=True) as connection:
            super().finish_request(connection, client_address)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self._answer(405)

    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        answer = service.answers.pop(0) if service.answers else None
        service.requests.append(self.path)
        if answer == HANG:
            service.closing.wait(60)
        elif answer:
            self._answer(*(answer if isinstance(answer, tuple) else [answer]))
        else:
            self._answer(self._accept(service.subscribers[self.path], body))

    def _accept(self, subscriber, body):
        scheme, _, parts = self.headers["Authorization"].partition(" ")
        vapid = dict(part.strip().split("=", 1) for part in parts.split(","))
        if scheme != "vapid" or vapid["k"] != subscriber.site_key:
            return 403
        signed, _, signature = vapid["t"].rpartition(".")
        halves = [int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32)]
        _key_at(decoded(subscriber.site_key)).verify(
            encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        claims = json.loads(decoded(signed.partition(".")[2]))
        if claims["aud"] != self.server.origin or not 0 < claims["exp"] - time.time() <= 86400:
            return 401
        if len(body) > 4096 or self.headers["Content-Encoding"] != "aes128gcm":
            return 400
        headers = {name.lower(): value for name, value in self.headers.items()}
        payload = subscriber.decrypt(body)
        self.server.pushes.append(Push(subscriber.endpoint, headers, claims, payload))
        return 201

    def _answer(self, status, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": "0", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def _write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Stand-in push service")
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(loopback, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = formats.Encoding.PEM
    secret = key.private_bytes(pem, formats.PrivateFormat.PKCS8, formats.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    return path
