"""The production stack, changed only where MiniStack cannot follow."""

import json
import os
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

from aws_cdk import App, CfnOutput, CfnResource
from aws_cdk.aws_s3 import CfnBucketPolicy

from infra.catalogue import Function
from infra.stack.bundle.builder import Builder
from infra.stack.bundle.bytecode import find_python
from infra.stack.bundle.target import THIS_MACHINE
from infra.stack.goggle import Goggle
from infra.stack.stage import add_stage, package
from infra.stack.upload import FUNCTION_PREFIX


def package_once(builder: Builder, function: Function) -> Path:
    """The code does not change between one rehearsal's deploys."""
    made = builder.output / builder.target.name / f"{function.name}.zip"
    return made if made.exists() else package(builder, function)


def leave_the_upload_to_the_rehearsal(stack: Goggle) -> None:
    """CDK's function for it runs /opt/awscli/aws, and MiniStack unpacks layers elsewhere."""
    for upload in stack.site.uploads:
        stack.site.node.try_remove_child(upload.node.id)
    for child in stack.node.children:
        if child.node.id.startswith(FUNCTION_PREFIX):
            stack.node.try_remove_child(child.node.id)
    CfnOutput(stack, "SiteBucket", value=stack.site.bucket.bucket_name)
    CfnOutput(stack, "SiteConfig", value=json.dumps(stack.site.config))


def leave_out_what_ministack_lacks(stack: Goggle) -> None:
    """It has no budgets, and no S3 client for the Node function that empties a bucket at teardown."""
    stack.node.try_remove_child("Budget")
    stack.site.bucket.node.try_remove_child("AutoDeleteObjectsCustomResource")


def let_cloudfront_read_without_tls(stack: Goggle) -> None:
    """MiniStack takes its CloudFront's reads for plain HTTP, which is all that the bucket's policy denies."""
    policy = stack.site.bucket.policy
    assert policy
    document = stack.resolve(policy.document)
    document["Statement"] = [each for each in document["Statement"] if each["Effect"] == "Allow"]
    cast(CfnBucketPolicy, policy.node.default_child).policy_document = document


def reach_the_api_on_loopback(stack: Goggle, port: int | None) -> None:
    """MiniStack's CloudFront dials an origin by its name, and the API's name is one of AWS's."""
    distribution = cast(CfnResource, stack.site.distribution.node.default_child)
    changes = {
        "DomainName": "127.0.0.1",
        "OriginPath": f"/_aws/execute-api/{stack.api.gateway.api_id}/$default",
        "CustomOriginConfig.OriginProtocolPolicy": "http-only",
        "CustomOriginConfig.HTTPPort": port,
        # AWS fills in this default, and wants it back in an update.
        "CustomOriginConfig.HTTPSPort": 443,
    }
    for key, value in changes.items():
        distribution.add_property_override(f"DistributionConfig.Origins.1.{key}", value)


if __name__ == "__main__":
    app = App()
    bundles = Path(os.environ["TMPDIR"], "bundles")
    goggle = add_stage(
        app, Builder(THIS_MACHINE, find_python(THIS_MACHINE.python), output=bundles), package_once
    )
    leave_the_upload_to_the_rehearsal(goggle)
    reach_the_api_on_loopback(goggle, urlsplit(os.environ["AWS_ENDPOINT_URL"]).port)
    leave_out_what_ministack_lacks(goggle)
    let_cloudfront_read_without_tls(goggle)
    app.synth()
