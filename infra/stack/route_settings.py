"""API Gateway keeps a route's throttle after a template has dropped it.

Once the route is gone too, it refuses every change to the stage: "Unable to find Route by key".
"""

import boto3

from infra.stack.remembered import BRIEF, deployed_template, physical_id, resources_of


def clear_dropped_throttles(session: boto3.Session, stack_name: str) -> None:
    for stage in resources_of(deployed_template(session, stack_name), "ApiGatewayV2::Stage").values():
        if api := physical_id(session, stack_name, stage["ApiId"]["Ref"]):
            gateway = session.client("apigatewayv2", config=BRIEF)
            which = {"ApiId": api, "StageName": stage["StageName"]}
            present = gateway.get_stage(**which).get("RouteSettings", {})
            for key in present.keys() - stage.get("RouteSettings", {}).keys():
                gateway.delete_route_settings(**which, RouteKey=key)
