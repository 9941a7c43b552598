import pytest
from django.core.exceptions import ImproperlyConfigured

from config.server import startup
from tests.services.stores import Redis


@pytest.mark.parametrize("denied", ["-@scripting", "-pubsub"])
def test_a_redis_that_could_not_carry_messages_is_refused(settings, tmp_path, denied):
    with Redis(tmp_path) as redis:
        settings.REDIS_URL = redis.url
        startup.check_redis()
        redis.client.execute_command("ACL SETUSER default", denied)
        with pytest.raises(ImproperlyConfigured, match="Can't use the Redis at REDIS_URL"):
            startup.check_redis()
