"""A Lambda for each function of the catalogue, with a role that allows only what is declared there."""

from collections.abc import Mapping
from pathlib import Path

from aws_cdk import Aws, Duration
from aws_cdk import aws_cognito as cognito
from aws_cdk import aws_dynamodb as dynamodb
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from constructs import Construct

from infra.catalogue import COUNT_MAIL, Function
from infra.stack.bundle.target import Target
from infra.stack.log_groups import expiring_logs
from infra.stack.settings import Settings
from infra.stack.waivers import waive


class Lambdas(Construct):
    """They share no role and know nothing of the user pool, which is made after its triggers.

    So any function but those can be given the pool afterwards, without a circular dependency.
    """

    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        bundles: Mapping[Function, Path],
        target: Target,
        table: dynamodb.Table,
        settings: Settings,
    ) -> None:
        super().__init__(scope, name)
        self.by_function = {
            function: self._lambda(function, bundle, target, settings.variables)
            for function, bundle in bundles.items()
        }
        for function, deployed in self.by_function.items():
            if function.table_actions:
                _allow(deployed, [f"dynamodb:{action}" for action in function.table_actions], table.table_arn)
                deployed.add_environment("TABLE_NAME", table.table_name)
            if function.scheduled or function is COUNT_MAIL:
                # Powertools makes this the dimension of a metric, which keeps the stages apart.
                deployed.add_environment("POWERTOOLS_SERVICE_NAME", Aws.STACK_NAME)
            if function.scheduled:
                # Lambda has retries of its own, besides the schedule's.
                deployed.configure_async_invoke(retry_attempts=0, max_event_age=Duration.minutes(1))
            for invoked in function.invokes:
                _allow(deployed, ["lambda:InvokeFunction"], self.by_function[invoked].function_arn)
                deployed.add_environment(invoked.variable, self.by_function[invoked].function_name)

    def give_pool(self, pool: cognito.UserPool, client: cognito.UserPoolClient) -> None:
        for function, deployed in self.by_function.items():
            if function.pool_actions:
                actions = [f"cognito-idp:{action}" for action in function.pool_actions]
                _allow(deployed, actions, pool.user_pool_arn)
                deployed.add_environment("USER_POOL_ID", pool.user_pool_id)
                deployed.add_environment("USER_POOL_CLIENT_ID", client.user_pool_client_id)

    def _lambda(
        self, function: Function, bundle: Path, target: Target, environment: Mapping[str, str]
    ) -> lambda_.Function:
        scope = Construct(self, function.name)
        # CDK's default role may write to every log group in the account.
        role = iam.Role(scope, "Role", assumed_by=iam.ServicePrincipal("lambda.amazonaws.com"))
        logs = expiring_logs(scope)
        logs.grant_write(role)
        is_arm = target.processor in ("aarch64", "arm64")
        deployed = lambda_.Function(
            scope,
            "Function",
            description=function.name,
            code=lambda_.Code.from_asset(str(bundle)),
            handler=f"{function.module}.handler",
            runtime=lambda_.Runtime(f"python{target.python}", lambda_.RuntimeFamily.PYTHON),
            architecture=lambda_.Architecture.ARM_64 if is_arm else lambda_.Architecture.X86_64,
            memory_size=function.memory_mb,
            timeout=Duration.seconds(function.timeout_seconds),
            environment=environment,
            role=role,
            log_group=logs,
            # This drops the three lines that Lambda would write about every call that went well.
            logging_format=lambda_.LoggingFormat.JSON,
            system_log_level_v2=lambda_.SystemLogLevel.WARN,
            application_log_level_v2=lambda_.ApplicationLogLevel.INFO,
        )
        waive(deployed, "L1", "The runtime is the one that the bundle's wheels and bytecode were made for.")
        return deployed


def _allow(deployed: lambda_.Function, actions: list[str], resource: str) -> None:
    deployed.add_to_role_policy(iam.PolicyStatement(actions=actions, resources=[resource]))
