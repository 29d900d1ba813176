"""What a released version stored must open in this one. This guards every later migration."""

import pytest

from tests.shipping.releases import RELEASES
from tests.shipping.sites import Site, check_that_play_goes_on

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
async def test_a_release_migrates_replays_and_resumes(release, tmp_path):
    site = Site(tmp_path)
    site.manage("restore", release)
    await check_that_play_goes_on(site)
