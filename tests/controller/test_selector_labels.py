"""A selector waits on only one of its labels, whichever is the rarest."""

import pytest

pytestmark = pytest.mark.cluster


@pytest.mark.parametrize("missing", ["env", "feed"])
def test_a_selector_is_woken_by_whichever_label_comes_last(team, missing):
    wanted = {"env": "production", "feed": "orders"}
    partial = {key: value for key, value in wanted.items() if key != missing}
    team.apply("PubSubTopic", "other", metadata={"labels": {missing: wanted[missing]}})
    topic = team.ready("PubSubTopic", "t", metadata={"labels": partial})
    subscription = team.apply("PubSubSubscription", "s", {"topicSelector": {"matchLabels": wanted}})
    subscription.wait_unsynced("topicSelector: waiting for a PubSubTopic")

    team.apply("PubSubTopic", "t", metadata={"labels": wanted})

    assert subscription.wait_settled()["spec"]["forProvider"]["topicRef"] == {"name": topic.name}
