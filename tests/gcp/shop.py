"""Where the simulated GCP has the resources of the project `shop`."""

from kcc_bridge.manifests import dump_all
from tests.support.in_process import run

COMPUTE = "/compute/v1/projects/shop"
NETWORK, VPC = (f"https://www.googleapis.com{COMPUTE}/global/networks/{n}" for n in ("main", "vpc"))
SQL = "/sql/v1beta4/projects/shop/instances"
INSTANCE = f"{SQL}/orders"
TOPICS = "/v1/projects/shop/topics"


def topic(name, **fields):
    return {"name": f"projects/shop/topics/{name}", **fields}


def diff(*objects, flags=("--project=shop",)):
    return run("diff", "--gcp", *flags, "-", stdin=dump_all(objects))
