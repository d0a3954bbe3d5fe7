"""What the API server admits as a StoreConfig."""

import pytest

from kcc_bridge.api.names import Scope
from kcc_bridge.kube import ApiError
from tests.support.stores import store_config

pytestmark = pytest.mark.cluster

LOGIN = {"method": "Kubernetes", "kubernetes": {"role": "bridge"}}


def vault(**changes):
    usual = {"server": "https://vault.example.com", "mountPath": "secret", "auth": LOGIN}
    return {"type": "Vault", "vault": usual | changes}


@pytest.mark.parametrize("scope", Scope)
@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"type": "Plugin"}, "type Plugin go together"),
        ({"type": "Vault"}, "type Vault go together"),
        ({"vault": vault()["vault"]}, "type Vault go together"),
        (vault() | {"kubernetes": {"auth": {"source": "None"}}}, "needs type Kubernetes"),
        ({"kubernetes": {"auth": {"source": "Secret"}}}, "source Secret go together"),
        ({"kubernetes": {"auth": {"source": "Filesystem"}}}, "Unsupported value"),
        ({"defaultScope": "a/b"}, "name of a namespace"),
        (vault() | {"defaultScope": "../sys"}, "spec.defaultScope"),
        (vault(auth={"method": "Token"}), "method Token go together"),
        (vault(auth={"method": "Kubernetes"}), "method Kubernetes go together"),
        (vault(server="https://user:password@vault.example.com"), "spec.vault.server"),
        ({"type": "Plugin", "plugin": {"endpoint": "unix:/plugin"}}, "spec.plugin.endpoint"),
    ],
)
def test_a_config_that_cannot_work_is_refused(cluster, scope, spec, message):
    with pytest.raises(ApiError, match=message):
        cluster.create(store_config(spec, scope), dry_run=True)


@pytest.mark.parametrize("scope", Scope)
def test_no_tenant_can_have_a_config_of_its_own(cluster, scope):
    assert not cluster.resource(f"{scope.domain}/v1alpha1", "StoreConfig").namespaced
