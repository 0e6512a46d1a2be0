"""The token bucket."""

from engine.table.rate_limit import TokenBucket


def test_a_bucket_refills_with_time():
    now = 0
    bucket = TokenBucket(3, 2, lambda: now)
    assert [bucket.spend() for _ in range(4)] == [True, True, True, False]
    now = 1
    assert [bucket.spend() for _ in range(3)] == [True, True, False]
