"""Reads a Server's metrics as Prometheus would."""

from contextlib import closing
from http.client import HTTPConnection

from prometheus_client.parser import text_string_to_metric_families

from tests.support.servers import Server


def scrape(server: Server) -> dict[str, float]:
    port = int(server.env["MELDHALL_METRICS"])
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/metrics")
        return samples_in(connection.getresponse().read().decode())


def samples_in(text: str) -> dict[str, float]:
    """By name, less `meldhall_`. A bucket's name ends in its bound."""
    return {
        " ".join([sample.name.removeprefix("meldhall_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
