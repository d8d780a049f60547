from tests.soak import soak


def test_a_short_soak_is_clean():
    reached = soak(4_000, "short")
    assert reached["steps"] == 4_000
    assert reached["RoundEnded"] > 10
