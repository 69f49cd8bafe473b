"""Putting the site's files in the bucket, with the function that CDK supplies for it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from aws_cdk import Stack
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_s3_deployment as deployment
from constructs import Construct

from infra.publishing import FOR_EVER, VERSIONS, Publication
from infra.site import CACHE_CONTROL, NOTICES
from infra.stack.log_groups import expiring_logs
from infra.stack.waivers import waive

FUNCTION_PREFIX = "Custom::CDKBucketDeployment"


def upload(
    scope: Construct,
    bucket: s3.Bucket,
    publication: Publication,
    address: str,
    config: Mapping[str, object],
    *,
    page_needs: Iterable[Construct],
) -> list[deployment.BucketDeployment]:
    logs = expiring_logs(scope)
    files = publication.changing_files()
    notices = {path.removeprefix(NOTICES): files.pop(path) for path in [*files] if path.startswith(NOTICES)}
    # CDK takes its copy of an asset at once.
    with TemporaryDirectory() as folder:
        # Earlier versions stay, for the pages that are still open on them.
        lasting = deployment.BucketDeployment(
            scope,
            "UploadVersion",
            destination_bucket=bucket,
            sources=[_source(Path(folder, "lasting"), publication.lasting_files())],
            cache_control=[deployment.CacheControl.from_string(FOR_EVER)],
            prune=False,
            memory_limit=512,
            log_group=logs,
        )
        changing = deployment.BucketDeployment(
            scope,
            "Upload",
            destination_bucket=bucket,
            sources=[
                _source(Path(folder, "changing"), files),
                deployment.Source.json_data("config.json", config),
                deployment.Source.data("index.html", publication.page(address)),
            ],
            cache_control=[deployment.CacheControl.from_string(CACHE_CONTROL)],
            exclude=[f"{VERSIONS}*", f"{NOTICES}*"],
            memory_limit=512,
            log_group=logs,
        )
        # Unlike a page, plain text cannot say for itself how it is encoded.
        texts = deployment.BucketDeployment(
            scope,
            "UploadNotices",
            destination_bucket=bucket,
            destination_key_prefix=NOTICES,
            sources=[_source(Path(folder, "notices"), notices)],
            content_type="text/plain; charset=utf-8",
            cache_control=[deployment.CacheControl.from_string(CACHE_CONTROL)],
            memory_limit=512,
            log_group=logs,
        )
    # No page may go up before the files that it names, or the routes that it calls.
    changing.node.add_dependency(lasting, *page_needs)
    _waive_cdks_function(Stack.of(scope), bucket)
    return [lasting, changing, texts]


def _source(folder: Path, files: Mapping[str, bytes]) -> deployment.ISource:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return deployment.Source.asset(str(folder))


def _waive_cdks_function(stack: Stack, bucket: s3.Bucket) -> None:
    (function,) = (each for each in stack.node.children if each.node.id.startswith(FUNCTION_PREFIX))
    bucket_id = stack.resolve(bucket.bucket_name)["Ref"]
    waive(function, "L1", "CDK chooses this function's runtime.")
    basic = "arn:<AWS::Partition>:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
    waive(function, f"IAM4[Policy::{basic}]", "It runs only during a deploy, and this lets it write logs.")
    for wildcard in (
        *(f"Action::s3:{action}*" for action in ("Abort", "DeleteObject", "GetBucket", "GetObject", "List")),
        "Resource::arn:<AWS::Partition>:s3:::cdk-hnb659fds-assets-<AWS::AccountId>-<AWS::Region>/*",
        f"Resource::<{bucket_id}.Arn>/*",
    ):
        waive(
            function, f"IAM5[{wildcard}]", "It copies any file from CDK's bucket to the site's, and prunes."
        )
