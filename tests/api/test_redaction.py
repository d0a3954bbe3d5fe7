"""The spellings in which a message may quote a secret."""

import pytest

from kcc_bridge.api.redaction import redacted


@pytest.mark.parametrize(
    "quoted", ['a&b<"c">d', r"a&b<\"c\">d", r"a\u0026b\u003c\"c\"\u003ed", "a%26b%3C%22c%22%3Ed"]
)
def test_a_secret_is_cut_out_as_text_as_json_of_ours_or_gos_and_from_a_url(quoted):
    assert redacted(f"refused: {quoted}.", ['a&b<"c">d']) == "refused: (secret)."
